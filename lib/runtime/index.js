// The plugin that memoized render functions need; docs/memoize.md explains their code. It is one ES5 file with no
// dependency, so that any bundler can take it. It may weigh 2,500 bytes gzipped, which its names and order help to meet.
//
// A part is a piece of a template that remembers its inputs and the vnodes built from them. A scope belongs to one run
// of a template, slot or loop body. A list holds the scopes of a loop, or those of all templates and slots in a render.

/** @typedef {any} Internal One of Vue's own objects, or a value of the user's. */
/** @typedef {Internal[]} Scope Its key, site and owner, the next scope of that key, and from place 4 on its parts and lists. */
/**
 * @typedef {object} ListState
 * @property {number} [used] How many of its scopes are of this render. The rest are of the last.
 * @property {Internal} [old] Once the order has changed: by key, the scopes of the last render that no run has taken.
 * @typedef {Scope[] & ListState} List
 */
/** @typedef {Internal} Check A function that must return true, or a dependency that must not have changed. */
/** @typedef {(inputs: Internal[], cells: Internal) => Internal} Build */
/**
 * @typedef {object} PartState Its numbered members are the vnodes of its cells, or its literals.
 * @property {Build} render
 * @property {Internal} result
 * @property {Internal} inputs
 * @property {Internal} $slots Those of its owner, when it was last built.
 * @property {number} now When it was last built.
 * @property {Check[] | false} checks What must hold, besides equal inputs, for the result to be current.
 * @property {Internal} children If the parts among its inputs go to a component: the part of each child.
 * @property {Internal} peers The `children` of the last component that may keep it.
 * @property {Internal} old Last time's inputs, if cells and literals may be kept. No cell holds a field that needs a check.
 * @property {boolean} stale It has to be built again, whatever its inputs.
 * @property {boolean} reused Its result was handed out again, where Vue's own code would have made a new one.
 */

/** Where the running loop body, template or slot finds its scope. @type {Internal} */
var list
/** Counts changes of state. Each dependency has the time of its last as `now`. */
var now = 0
/** The number of the running template or slot; negative if code that we have not compiled called it. @type {number} */
var site
/** The instance whose template or slot is running. @type {Internal} */
var owner
/** When the part that is being compared, or built again, was last built. @type {number} */
var since
/** @type {(value: Internal) => boolean} */
var isArray = Array.isArray
/** Null until the run reaches its key or its first part. @type {Internal} */
var scope
/** The list of the instance whose render function is running. @type {Internal} */
var host
/** @type {Internal} */
var config
/** A memoized `<slot>` is about to call a slot function. @type {boolean | null} */
var isOutletCalling
/** The last place in `scope` that this run has used. @type {number} */
var cursor
/** The part whose vnodes are being made. @type {Internal} */
var building

/** @constructor */
function Part() {}

// ---- Scopes

/** @param {Internal} key */
function fits(key) {
  return scope && scope[0] === key && scope[1] === site && scope[2] === owner
}

/** Moves on to a place, and forgets the branches that were passed over. @param {Internal} [place] */
function advance(place) {
  if (!scope) pickScope(site)
  for (cursor++; cursor < place;) scope[cursor++] = null
  return scope[cursor]
}

/** Finds last render's scope as Vue finds last render's vnode: by key, or else by position. @param {Internal} key */
function pickScope(key) {
  scope = list[list.used]
  if (!fits(key)) {
    for (list.old = list.old || {}; list.length > list.used;) {
      scope = list.pop()
      scope[3] = list.old[scope[0]]
      list.old[scope[0]] = scope
    }
    scope = list.old[key]
    if (fits(key)) list.old[key] = scope[3]
    else scope = [key, site, owner]
    scope[3] = null
    list.push(scope)
  }
  list.used++
}

/** @type {(own: List, render: Function, item?: Internal, key?: Internal, index?: number) => Internal} */
function run(own, render, item, key, index) {
  var outerScope = scope
  var outerList = list
  var outerCursor = cursor
  list = own
  cursor = 3
  scope = null
  try {
    var result = render(item, key, index)
    advance()
    while (scope.length > cursor) scope.pop()
    // An abstract or functional component may drop its key. Vue then writes one that tells the position.
    if (result && result.__vtc && result.tag && result.key == null && scope[0] !== site) result.__vtc.stale = true
    return result
  } finally {
    scope = outerScope
    list = outerList
    cursor = outerCursor
  }
}

// ---- Comparing

/** Vue wraps each listener in a function, and later puts other handlers into that. @param {Internal} listener */
function handlerOf(listener) {
  return (listener && listener.fns) || listener
}

/** Lists all that Vue reads of a class, a style or a bound object. @type {(value: Internal, out: Internal[]) => Internal} */
function flatten(value, out) {
  if (isArray(value)) {
    out.push(value.length, value.__vtc)
    for (var at = 0; at < value.length; at++) flatten(value[at], out)
  } else if (value && typeof value === 'object' && !('__vtc' in value)) {
    for (var key in value) {
      out.push(key)
      if (key === 'style' || key === 'class') flatten(value[key], out)
      else out.push(handlerOf(value[key]))
    }
    out.push(flatten)
  } else {
    out.push(value)
  }
  return out
}

/** @type {(a: Internal[], b: Internal[], from: number, to: number) => boolean} */
function haveSameItems(a, b, from, to) {
  while (from < to && isSame(a[from], b[from])) from++
  return from >= to
}

/**
 * Whether it, or an item of it, got or lost members after that time. Only code that reads it from a reactive field hears
 * of that. Code that gets it in a literal, a closure, `$attrs` or a functional component relies on the parent's render.
 * @type {(value: Internal, time: number) => boolean}
 */
function isReshaped(value, time) {
  var observer = value && value.__ob__
  // Each row may get the same array, so its items are looked at once, and it takes over their changes.
  if (observer && isArray(value) && now !== observer.now) {
    for (var at = 0; at < value.length; at++) if (isReshaped(value[at], observer.now | 0)) observer.dep.now = now
    observer.now = now
  }
  return observer && observer.dep.now > time
}

/** Whether the input is what a part, loop or slot gave. @param {Internal} input */
function isNodes(input) {
  return input && (input._isVList || input.__vtc)
}

/** Only our own arrays are compared by content. @type {(a: Internal, b: Internal) => boolean} */
function isSame(a, b) {
  return b === a
    ? !isReshaped(a, since)
    : isArray(a) && b && (a._value || isNodes(a)) && b.length === a.length && haveSameItems(a, b, 0, b.length)
}

// ---- Parts

/** What the code of a part gets for an input. @param {Internal} input */
function valueOf(input) {
  return (isArray(input) && (isNodes(input) ? handOn(input) : input._value)) || input
}

/**
 * Copies the arrays, since Vue writes to them. With `children`, it also builds anew the outermost vnodes that were
 * reused, for a component that may write to those.
 * @type {(nodes: Internal, children?: Internal[]) => Internal}
 */
function handOn(nodes, children) {
  var part = children && nodes && nodes.__vtc
  if (
    part &&
    children !== part.peers &&
    (nodes === part.result || isArray(nodes)) &&
    (nodes.tag === 'template' || part.reused)
  )
    return rebuild(part, part.inputs, nodes.tag === 'template' || isArray(nodes))
  if (!isArray(nodes)) return nodes
  var result = nodes.map(function (/** @type {Internal} */ node) {
    return handOn(node, children)
  })
  result.__vtc = nodes.__vtc || 1
  result._isVList = nodes._isVList
  return result
}

/** @type {(inputs: Internal[], build: Build, place?: number, handsOver?: 1) => Internal} */
function memoize(inputs, build, place, handsOver) {
  /** @type {PartState} */
  var part = advance(place) || (scope[cursor] = new Part())
  // A functional component may show the slots of its parent, which are not reactive.
  var isChanged = !part.result || (part.$slots !== owner.$slots && (!part.result.tag || part.result.fnContext))
  since = part.now
  part.reused = !part.stale
  for (var at = 0; !isChanged && at < inputs.length; at++) {
    if (isSame(inputs[at], part.inputs[at])) continue
    part.reused = false
    isChanged = !isNodes(inputs[at])
  }
  isChanged = isChanged || (part.checks && part.checks.some(fails))
  if (part.reused && !isChanged) return part.result
  part.children = part.children || handsOver
  part.$slots = owner.$slots
  part.render = build
  return rebuild(part, inputs, isChanged)
}

/** @type {(part: PartState, inputs: Internal[], isChanged: boolean) => Internal} */
function rebuild(part, inputs, isChanged) {
  var outer = building
  if (part.children) keepChildren(part, inputs, isChanged)
  since = part.now
  part.now = now
  part.old = !part.stale && part.result && part.inputs
  part.inputs = inputs
  isOutletCalling = part.checks = part.stale = part.result = part.reused = false
  building = part
  try {
    var result = (part.result = part.render(inputs.map(valueOf), part))
  } finally {
    building = outer
  }
  if (isArray(result)) result.__vtc = part
  // A component of that name may yet be registered.
  else if (result.tag && !result.componentOptions && !config.isReservedTag(result.tag)) part.stale = true
  return result
}

/**
 * A component may write to its children, going by its props and by their tags and order. So a child is reused only while
 * those stay the same, and not in a transition or as a component's root, where Vue keeps state on it.
 * @type {(part: PartState, inputs: Internal[], isChanged: boolean) => void}
 */
function keepChildren(part, inputs, isChanged) {
  var old = part.children
  var children = (part.children = flatten(inputs.filter(isNodes), []))
  for (var at = 0; at < children.length; at++) {
    var node = children[at]
    if (node && (node.parent || (node.data && node.data.transition))) isChanged = true
    children.tag += node && node.tag
    children[at] = (node && node.__vtc) || node
  }
  for (at = 0; !isChanged && old.tag === children.tag && at < children.length; at++)
    if (old[at] === children[at]) Object(old[at]).peers = children
  for (at = 0; at < inputs.length; at++) if (isNodes(inputs[at])) inputs[at] = handOn(inputs[at], children)
}

/** @param {Check} check */
function fails(check) {
  return check.depend ? check.depend() || check.now > since : !check()
}

/** @param {Check} check */
function addCheck(check) {
  ;(building.checks = building.checks || []).push(check)
}

/** Notes what a patch of the new vnode would do even if it did not change. @type {(vnode: Internal, data: Internal) => void} */
function examine(vnode, data) {
  if (
    // The compiler counts those that do nothing while their values stay the same.
    (data.directives && data.inert !== data.directives.length) ||
    (vnode.componentOptions && vnode.componentOptions.Ctor.options.memoize === false) ||
    data.routerView ||
    // Validation libraries look for the fields deep in a slot, and add listeners to them.
    (site < 0 && (data.model || data.domProps))
  )
    building.stale = true
  // Each patch sets a field back to its bound value. Nobody types into a checkbox or a radio button.
  else if (data.domProps && !('checked' in data.domProps) && 'value' in data.domProps)
    addCheck(function () {
      return vnode.elm && '' + vnode.elm.value === '' + [data.domProps.value]
    })
}

// ---- Clones. Where Vue pairs a reused vnode with another, it patches a clone, and writes to the listeners of both.

/** @type {(source: Internal, target?: Internal, isPatched?: Internal) => Internal} */
function copy(source, target, isPatched) {
  target = target || (source && {})
  for (var key in source) target[key] = isPatched ? handlerOf(source[key]) : source[key]
  return target
}

/** @param {Internal} child */
function cloneChild(child) {
  if (!isNodes(child)) return child
  var clone = copy(child, new child.constructor())
  clone.elm = clone.parent = clone.componentInstance = null
  // A transition adds its own name to the key.
  if (child.data && child.data.transition) clone.key = child.data.key
  separate(clone, child)
  return clone
}

/** @type {(clone: Internal, original: Internal) => void} */
function separate(clone, original) {
  var saved = original.old || unspoiled(original)
  // The tree will hold the clone, so the original could never be skipped again.
  if (original.elm) original.__vtc.stale = true
  clone.children = handOn(saved.children)
  var own = (clone.data = copy(original.data))
  // These were made for the `$slots` of another instance.
  if (own && own.scopedSlots) own.scopedSlots._normalized = null
  if (own) own.on = copy(saved.on)
  own = clone.componentOptions = copy(original.componentOptions)
  if (own) own.listeners = copy(saved.listeners)
  // Vue would not clone a child that another instance uses as its root.
  if (own) own.children = own.children && own.children.map(cloneChild)
}

/** What a patch spoils of the old vnode: it takes its listeners, and leaves holes among its children. @param {Internal} vnode */
function unspoiled(vnode) {
  return {
    listeners: copy(vnode.componentOptions && vnode.componentOptions.listeners, null, vnode.elm),
    on: copy(vnode.data && vnode.data.on, null, vnode.elm),
    children: handOn(vnode.children),
  }
}

// Vue has no hooks for these moments, but it reads or sets a field at each.
/** @type {Record<string, PropertyDescriptor & ThisType<Internal>>} */
var vnodeFields = {
  // Set on each new vnode, and copied to each clone.
  asyncMeta: {
    get: function () {
      return this.__vtc && this.__vtc.render ? this : this.__vtc
    },
    set: function (value) {
      var source = value && value.__vtc
      if (source && source !== building) separate(this, value)
      this.__vtc = source || value || building
      if (building && this.data) examine(this, this.data)
    },
  },
  // Read from an old vnode before it is patched into another. `old` holds the field, or what that patch will spoil.
  isAsyncPlaceholder: {
    get: function () {
      if (this.__vtc) this.old = this.old || unspoiled(this)
      return this.old === true
    },
    set: function (value) {
      this.old = value
    },
  },
}

// ---- Helpers

/** What render functions call. @type {Record<string, Function> & ThisType<Internal>} */
var helpers = {
  /** `v-for`. @type {(this: Internal, items: Internal, render: Function, place?: number) => Internal} */
  _L: function (items, render, place) {
    var own = advance(place) || (scope[cursor] = [])
    own.used = 0
    var results = this._l(
      items,
      /** @type {(item: Internal, key: Internal, index: number) => Internal} */
      function (item, key, index) {
        return run(own, render, item, key, index)
      }
    )
    while (own.length > own.used) own.pop()
    own.old = null
    return results
  },

  /** An input that is compared by its content. @param {Internal} value */
  _V: function (value) {
    if (value && typeof value === 'object') {
      var content = flatten(value, [])
      content._value = value
    }
    return content || value
  },

  /** An item whose key is 0 or empty is found by its position. @param {Internal} key */
  _K: function (key) {
    if (!scope && key) pickScope(key)
    return key
  },

  /** Last time's vnode of a cell, if these inputs are the same. @type {(cell: number, from: number, to: number) => Internal} */
  _R: function (cell, from, to) {
    return building.old && haveSameItems(building.inputs, building.old, from, to) && building[cell]
  },

  /**
   * An object or array that is written as a prop: last time's, if that is equal and no child has made it its state.
   * @type {(literal: Internal, cell: number) => Internal}
   */
  _O: function (literal, cell) {
    var given = flatten(copy(literal), [])
    var kept = building.old && building[cell]
    function isAsGiven() {
      return kept && !kept.__ob__ && haveSameItems(given, flatten(copy(kept), []), 0, given.length)
    }
    addCheck(isAsGiven)
    return isAsGiven() ? kept : (kept = building[cell] = literal)
  },

  /** `<slot>` */
  _T: function () {
    isOutletCalling = true
    var nodes = this._t.apply(this, arguments)
    isOutletCalling = null
    return handOn(nodes)
  },

  _M: memoize,

  /** A template, or a scoped slot. @type {(this: Internal, number: number, render: Function) => Internal} */
  _S: function (number, render) {
    var isTrusted = isOutletCalling
    var outerSite = site
    var outerOwner = owner
    owner = this
    isOutletCalling = null
    site = isTrusted || this._memo === host ? number : -number
    // A functional component has called the slot, so its values are not among the inputs.
    if (building) building.stale = true
    try {
      var result = run((this.$options.memoize !== false && host) || [], render)
      return isTrusted ? result : handOn(result, [])
    } finally {
      site = outerSite
      owner = outerOwner
    }
  },
}

// ---- Dependencies. A skipped row does little but read, and Vue notes each read in two sets. So from its second render
// on, an instance that has parts keeps a plain list of what it read, and marks each dependency with the turn.

/** The list of the instance that is rendering. @type {Internal} */
var reads
/** The watcher that `reads` is for, or 0. @type {Internal} */
var watcher = 0
/** A dependency's `used` is this once it was read, and its negative while only the last render has read it. */
var turn = 1

/** Empties a list of reads. @this {Internal[]} @param {Internal} reader */
function unsubscribe(reader) {
  for (var dep; (dep = this.pop());) if (dep.used !== turn) dep.removeSub(reader)
}

/** @param {Internal} Vue */
exports.install = function (Vue) {
  // All constructors made by `extend` share one VNode and one Dep.
  Vue = Vue.super || Vue
  var instance = Vue.prototype
  var render = instance._render
  var forceUpdate = instance.$forceUpdate
  // A server observes nothing, and renders once.
  var observer = Vue.observable({}).__ob__
  var Dep = observer ? observer.dep.constructor : Part
  var depend = Dep.prototype.depend
  var notify = Dep.prototype.notify
  if (instance._S) return
  config = Vue.config
  copy(helpers, instance)
  Object.defineProperties(instance._e().constructor.prototype, vnodeFields)

  /** @param {Internal} info */
  Dep.prototype.depend = function (info) {
    // A functional component renders while its part is built, and is current until something that it read changes.
    if (building) addCheck(this)
    // Only Vue can call `renderTracked` with the `info` of a development build.
    if (info || watcher !== Dep.target) {
      depend.call(this, info)
    } else if (this.used !== turn) {
      if (this.used !== -turn) this.addSub(watcher)
      reads.push(this)
      this.used = turn
    }
  }
  Dep.prototype.notify = function () {
    this.now = ++now
    notify.apply(this, arguments)
  }

  /** @this {Internal} */
  instance.$forceUpdate = function () {
    var state = this._memo || {}
    // Vue also calls this when it has given the instance new slots.
    if (state.$slots === this.$slots) this._memo = null
    state.$slots = this.$slots
    forceUpdate.apply(this, arguments)
  }

  /** @this {Internal} */
  instance._render = function () {
    var state = this._memo
    // `$forceUpdate` reaches each child that gets a new placeholder.
    var isStale =
      !state || (this.$vnode !== state.$vnode && this.$parent && this.$parent._memo && this.$parent._memo.stale)
    if (isStale) this._memo = state = []
    state.stale = isStale
    state.used = 0
    state.$slots = this.$slots
    host = this.$options.memoize !== false && state
    if (!watcher && this._watcher === Dep.target && (this._used = reads = this._used || (state.length && []))) {
      watcher = Dep.target
      // The watcher takes the list for one dependency, and so empties it in the end. It is still empty when it is added.
      reads.removeSub = reads.addSub = unsubscribe
      watcher.addDep(reads)
      var last = reads.splice(0).map(function (/** @type {Internal} */ dep) {
        dep.used = -turn
        return dep
      })
    }
    // Vue catches what a render function throws.
    var vnode = render.call(this)
    if (last) {
      unsubscribe.call(last, watcher)
      watcher = 0
      turn++
    }
    // Vue never clones a root, so one that came from a slot cannot come back.
    if (this.$vnode === state.$vnode && this._vnode && this._vnode.__vtc && vnode !== this._vnode.__vtc.result)
      this._vnode.__vtc.stale = true
    state.$vnode = this.$vnode
    state.length = state.used
    host = state.old = null
    return vnode
  }
}
