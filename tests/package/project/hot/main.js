import Vue from 'vue'

import panels from './panels.js'

new Vue({
  render: h =>
    h(
      'main',
      panels.map(panel => h(panel)),
    ),
}).$mount('#app')
