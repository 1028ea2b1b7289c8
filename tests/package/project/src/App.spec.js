/* global test, expect */
const { mount } = require('@vue/test-utils')

const App = require('./App.vue').default

test('vue2-jest compiles the components with vtc', async () => {
  const app = mount(App)
  expect(app.get('h1').attributes('title')).toBe('© Shop')
  expect(app.get('b').text()).toBe('2.50')
  expect(app.findAll('li').wrappers.map(item => item.text())).toEqual(['1. tea', '2. rice'])
  await app.get('button').trigger('click')
  expect(app.get('button').text()).toBe('Clicks: 1')
})

test('test-utils compiles templates and slots with vtc', () => {
  const box = mount(
    { template: '<p title="&copy;"><slot /><slot name="row" :n="2" /></p>' },
    { slots: { default: '<i title="&reg;" />' }, scopedSlots: { row: '<u title="&trade;">{{ props.n }}</u>' } },
  )
  expect(box.element.outerHTML).toBe('<p title="©"><i title="®"></i><u title="™">2</u></p>')
})
