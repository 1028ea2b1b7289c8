'use strict'
// Hooks of the kinds that real builds pass.

const removeTestAttributes = {
  preTransformNode(element) {
    element.attrsList = element.attrsList.filter(({ name }) => name !== 'data-test')
    delete element.attrsMap['data-test']
  },
}

const shoutAltTexts = {
  postTransformNode(element) {
    for (const attribute of element.attrs ?? []) if (attribute.name === 'alt') attribute.value += '.toUpperCase()'
  },
}

const nameHeadings = {
  transformNode(element) {
    if (element.tag === 'h1') element.headingOf = element.parent.tag
  },
  genData: element => (element.headingOf ? `class:"${element.headingOf}-heading",` : ''),
}

const wrapLists = {
  transformCode: (element, code) => (element.tag === 'ul' ? `_c('nav',[${code}])` : code),
}

module.exports = {
  modules: [removeTestAttributes, shoutAltTexts, nameHeadings, wrapLists],
  directives: {
    html(element, { value }) {
      element.props = [...(element.props ?? []), { name: 'innerHTML', value: `_s(${value}).replace(/<.*?>/g,"")` }]
    },
  },
}
