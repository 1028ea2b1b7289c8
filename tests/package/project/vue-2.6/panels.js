import PlainPanel from './PlainPanel.vue'

export default [PlainPanel]
