/* global test, expect */
const { mount } = require('@vue/test-utils')

const App = require('../../src/App.vue').default

test('vue-jest compiles the components with vtc', () => {
  const app = mount(App)
  expect(app.attributes('title')).toBe('© Shop')
  expect(app.findAll('p').wrappers.map(note => note.text())).toEqual(['spare', 'given'])
})

test('test-utils compiles templates with vtc', () => {
  const box = mount({ template: '<p title="&copy;"><slot>spare</slot></p>' })
  expect(box.element.outerHTML).toBe('<p title="©">spare</p>')
})
