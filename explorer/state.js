// All that the user has chosen, and its form in the URL's fragment, which no server sees.
// Links are kept and shared, so a field keeps its name and meaning, and a new one is off in links that lack it.

const FORMS = ['module', 'with', 'server']
export const TOGGLES = /** @type {const} */ (['condense', 'comments', 'optimize', 'memoize', 'pretty', 'functional'])

export const EXAMPLE = {
  template: `<section class="basket">
  <header>
    <h2>Fruit basket</h2>
  </header>
  <p v-for="item in items" :key="item.name">
    <button @click="item.count++">Add</button>
    {{ item.name }}:
    <b v-if="item.count">{{ item.count }}</b>
    <i v-else>none yet</i>
  </p>
  <footer v-if="items.some(i => i.count)">
    Packed for {{ customer }}
  </footer>
</section>
`,
  data: `{
  "customer": "the picnic",
  "items": [
    { "name": "apples", "count": 3 },
    { "name": "pears", "count": 0 },
    { "name": "plums", "count": 12 }
  ]
}
`,
  form: 'module',
  condense: true,
  comments: false,
  optimize: true,
  memoize: false,
  pretty: true,
  functional: false,
}

/** @typedef {typeof EXAMPLE} State */

/**
 * What a fragment lacks comes from the example.
 * @param {string} fragment
 * @returns {State}
 */
export function decodeState(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''))
  const state = {
    ...EXAMPLE,
    template: fields.get('template') ?? EXAMPLE.template,
    data: fields.get('data') ?? EXAMPLE.data,
    form: FORMS.find(form => form === fields.get('form')) ?? EXAMPLE.form,
  }
  for (const name of TOGGLES) if (fields.has(name)) state[name] = fields.get(name) === 'true'
  return state
}

/** @param {State} state */
export const encodeState = state =>
  `#${new URLSearchParams(Object.entries(state).map(([name, value]) => [name, String(value)]))}`
