'use strict'
// The pages whose updates are timed. `options` and the actions run in the browser, so they close over nothing.

/**
 * @typedef {object} Page
 * @property {string} template
 * @property {() => object} options
 * @property {Record<string, (vm: any, turn: number) => unknown>} actions
 * @property {Record<string, [template: string, props: string[]]>} [components] Compiled as the page is.
 * @property {[spec: string, file: string]} [library]
 */

/** @type {(count: number, make: (index: number) => string) => string} */
const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('')

/** @type {Pick<Page, 'options' | 'actions'>} */
const thousandOrders = {
  options: () => ({
    data: () => ({
      current: 0,
      ticked: [],
      orders: Array.from({ length: 1000 }, (_, id) => ({ id, title: `order ${id}`, isLate: id % 3 === 0 })),
    }),
    methods: { open() {}, cancel() {} },
  }),
  actions: {
    select: (vm, turn) => (vm.current = (turn * 7) % 1000),
    swap({ orders }) {
      const [second] = orders.splice(1, 1, orders[997])
      orders.splice(997, 1, second)
    },
    tenth(vm, turn) {
      for (let at = 0; at < 1000; at += 10) vm.orders[at].title = `order ${turn}`
    },
    all(vm, turn) {
      for (const order of vm.orders) order.title = `order ${turn}`
    },
    create(vm, turn) {
      vm.orders = Array.from({ length: 1000 }, (_, at) => ({
        id: turn * 1000 + at,
        title: `order ${at}`,
        isLate: at % 3 === 0,
      }))
    },
  },
}

const tanks = {
  /** @type {Page['library']} */
  library: ['vuetify@2.7.2', 'dist/vuetify.min.js'],
  options: () => ({
    vuetify: new /** @type {any} */ (globalThis).Vuetify(),
    data: () => ({
      readings: 0,
      columns: ['name', 'level', 'tools'].map(value => ({ text: value, value })),
      tanks: Array.from({ length: 48 }, (_, at) => ({ name: `Tank ${at}`, level: 0 })),
    }),
    methods: { drain() {} },
  }),
  /** @type {Page['actions']} */
  actions: { reading: (vm, turn) => ((vm.readings = turn), (vm.tanks[turn % 48].level = 1 + (turn % 97))) },
}

/** @param {(cell: string) => string} wrap */
const tankTable = wrap => ({
  ...tanks,
  template: `<v-app><p>{{ readings }} readings</p><v-data-table :headers="columns" :items="tanks" item-key="name" disable-pagination>
    <template #item.level="{ item }">${wrap('<v-chip small>{{ item.level }}%</v-chip>')}</template>
    <template #item.tools="{ item }">${wrap('<v-btn icon @click="drain(item)"><v-icon>mdi-water</v-icon></v-btn>')}</template>
  </v-data-table></v-app>`,
})

const fields = {
  options: () => ({
    data: () => ({
      answers: Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`a${index}`, ''])),
      sizes: ['XS', 'S', 'M', 'L', 'XL', 'XXL', '3XL', '4XL'],
    }),
    methods: { check() {} },
  }),
  actions: {
    /** @type {(vm: any, turn: number) => void} */
    key(vm, turn) {
      const input = vm.$el.querySelector('input')
      input.value = `answer ${turn}`
      input.dispatchEvent(new Event('input'))
    },
  },
}

/** @type {Record<string, Page>} */
module.exports = {
  table: {
    ...thousandOrders,
    template: `<table><tbody>
      <tr v-for="order in orders" :key="order.id" :class="{ current: order.id === current }">
        <td class="number">{{ order.id }}</td>
        <td><a class="title" @click="open(order)">{{ order.title }}</a></td>
        <td><button class="cancel" @click="cancel(order)"><i class="cross"></i></button></td>
        <td class="spare"></td>
      </tr>
    </tbody></table>`,
  },

  list: {
    ...thousandOrders,
    template: `<ul>
      <li v-for="({ id, title, isLate }, index) in orders" :key="id" :class="['order', id === current ? 'current' : '']">
        <input type="checkbox" v-model="ticked" :value="id">
        <strong v-if="isLate" :title="'Late: ' + title">{{ title }}</strong><span v-else>{{ title }}</span>
        <em v-if="id === current">open</em>
        <div class="tools"><button @click="open(id)">Open</button><button @click="cancel(index)">Cancel</button></div>
      </li>
    </ul>`,
  },

  ledger: {
    ...thousandOrders,
    template: `<table><thead><tr><th>Order</th><th>State</th></tr></thead><tbody><template v-for="(order, at) in orders">
      <tr :key="order.id" :class="{ odd: at % 2 }" :aria-selected="order.id === current" @dblclick="open(order)">
        <th scope="row"><router-link v-if="order.id === current" :to="{ params: { id: order.id } }"/> No. {{ order.id }}</th>
        <td v-if="order.isLate" :style="{ color: 'red' }">{{ order.title.toUpperCase() }}</td>
        <td v-else-if="order.id % 7">{{ order.title }}</td>
        <td v-else><small>checked</small> {{ order.title }}</td>
        <td><button :disabled="order.isLate" @click.stop="cancel(order.id)">Cancel</button></td>
      </tr>
      <tr v-if="order.id === current" :key="-1"><td colspan="3">Details of {{ order.title }}</td></tr>
    </template></tbody></table>`,
    components: { 'router-link': ['<a :href="to.params.id">Open</a>', ['to']] },
  },

  nested: {
    ...thousandOrders,
    template: `<div><article v-for="order in orders" :key="order.id" :class="{ current: order.id === current }">
      <h3 @click="open(order)">{{ order.title }}</h3>
      <ol><li v-for="step in 3" :key="step" :class="{ done: step <= order.id % 4 }">Step {{ step }}</li></ol>
    </article></div>`,
  },

  cards: {
    ...thousandOrders,
    template: `<div>
      <order-card v-for="order in orders" :key="order.id" :look="{ isCurrent: order.id === current }" @click.native="open(order)">
        <template #title>{{ order.title }}</template>
        <small>Number {{ order.id }}</small>
      </order-card>
    </div>`,
    components: {
      'order-card': ['<section :class="look"><h2><slot name="title"/></h2><p><slot/></p></section>', ['look']],
    },
  },

  slotted: {
    ...thousandOrders,
    template: `<order-list :orders="orders" #default="{ order }">
      <li :key="order.id" :class="{ current: order.id === current }">
        <b>{{ order.id }}</b><a @click="open(order)">{{ order.title }}</a><button @click="cancel(order)">Cancel</button>
      </li>
    </order-list>`,
    components: { 'order-list': ['<ul><slot v-for="order in orders" :order="order"/></ul>', ['orders']] },
  },

  small: {
    ...thousandOrders,
    template: '<p><order-tag v-for="order in orders" :key="order.id" :title="order.title"/></p>',
    components: { 'order-tag': ['<span class="tag" :title="title"><i class="dot"></i>{{ title }}</span>', ['title']] },
  },

  form: {
    ...fields,
    library: ['element-ui@2.15.14', 'lib/index.js'],
    template: `<el-form :model="answers" :rules="{ a0: [{ required: true }] }" :validate-on-rule-change="false">${repeated(
      100,
      index => {
        const control =
          index % 4 === 2
            ? `<el-select v-model="answers.a${index}"><el-option v-for="size in sizes" :key="size" :value="size"/></el-select>`
            : `<el-input v-model="answers.a${index}" clearable @change="check(${index})"/>`
        return `<el-form-item label="Question ${index}" prop="a${index}" :rules="[{ max: 40 }]">${control}</el-form-item>`
      },
    )}</el-form>`,
  },

  plainForm: {
    ...fields,
    template: `<form>${repeated(
      100,
      index => `<div class="field" :class="{ filled: answers.a${index} }"><label>Question ${index}</label>
        <input v-model="answers.a${index}" @blur="check(${index})"><small>{{ answers.a${index}.length }} of 40</small></div>`,
    )}</form>`,
  },

  dashboard: {
    ...tanks,
    template: `<v-app><v-main><v-container fluid><p>{{ readings }} readings</p><v-row>
      <v-col v-for="tank in tanks" :key="tank.name" cols="4"><v-card outlined>
        <v-card-title>{{ tank.name }}<v-spacer/><v-chip small :color="tank.level > 80 ? 'red' : 'green'">{{ tank.level }}%</v-chip></v-card-title>
        <v-card-text><v-progress-circular :value="tank.level"/></v-card-text>
        <v-divider/>
        <v-card-actions><v-btn icon @click="drain(tank)"><v-icon>mdi-water</v-icon></v-btn></v-card-actions>
      </v-card></v-col>
    </v-row></v-container></v-main></v-app>`,
  },

  dataTable: tankTable(cell => cell),
  wrappedDataTable: tankTable(cell => `<span>${cell}</span>`),
}
