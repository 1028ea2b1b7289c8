import PlainPanel from './PlainPanel.vue'
import PugPanel from './PugPanel.vue'
import SetupPanel from './SetupPanel.vue'

export default [PlainPanel, PugPanel, SetupPanel]
