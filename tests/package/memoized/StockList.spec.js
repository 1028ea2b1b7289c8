/* global test, expect, window */
const { mount } = require('@vue/test-utils')

const StockList = require('./StockList.vue').default

test('only the chosen row renders again', async () => {
  window.updated = []
  const list = mount(StockList)
  await list.get('b').trigger('click')
  expect(list.get('.chosen b').text()).toBe('tea')
  expect(window.updated).toEqual(['tea'])
})
