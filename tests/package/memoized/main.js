import Vue from 'vue'

import './memoize.js'
import StockList from './StockList.vue'

new Vue({ render: h => h(StockList) }).$mount('#app')
