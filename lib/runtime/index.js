'use strict'
// The plugin that memoized render functions need; docs/memoize.md explains their code. It is one ES5 file with no
// dependency, so that any bundler can take it.
//
// A part is a piece of a template that remembers its inputs and the vnodes built from them. A scope holds a key and
// then the parts and lists of one run of a template, slot or loop body. A list holds the scopes of all such runs.

/** @typedef {any} Internal One of Vue's own objects, or a value of the user's. */
/** @typedef {Internal[]} Scope */
/** @typedef {(inputs: Internal[]) => Internal} Build */
/**
 * @typedef {object} List
 * @property {(Scope | null)[]} old Those of the last render that no run has taken yet.
 * @property {Scope[]} scopes
 * @property {number} next Where in `old` the next key most likely stands.
 * @property {Internal} [keys] Where in `old` each key stands, once one has moved.
 */
/**
 * @typedef {object} PartState
 * @property {Build} build
 * @property {Internal} result
 * @property {Internal[]} inputs
 * @property {(() => boolean)[] | null} guards What must hold, besides equal inputs, for the result to be current.
 * @property {Internal} children For a component: the part of each child.
 * @property {Internal} peers The `children` of the last component that may keep it.
 * @property {Internal} cells For a row: the vnodes of its cells.
 * @property {number} cell The next of them.
 * @property {Internal} old Last time's inputs, if cells may be kept.
 * @property {boolean} stale It has to be built again, whatever its inputs.
 * @property {boolean} reused Its result was handed out again, where Vue's own code would have made a new one.
 */

/** The state of the instance whose render function is running. @type {Internal} */
var host
/** @type {List} */
var list
/** Null until the run reaches its key or its first part. @type {Scope | null} */
var scope
/** The last place in `scope` that this run has used. @type {number} */
var cursor
/** @type {PartState | null} */
var building = null
/** A memoized `<slot>` is about to call a slot function. @type {boolean} */
var isOutletCalling
/** The slot function was called by code that we have not compiled. @type {boolean} */
var isForeign
/** @type {Internal} */
var config
/** Vue's own `Object.assign`. @type {(target: Internal, source: Internal) => Internal} */
var extend

/** @type {(value: Internal) => boolean} */
var isArray = Array.isArray

/** @constructor */
function Part() {
  // `rebuild` sets the rest, so that all parts have one shape.
  this.children = this.peers = this.cells = null
}

/** @type {(old?: Scope[]) => List} */
function makeList(old) {
  return { old: old || [], scopes: [], next: 0 }
}

// ---- Comparing

/** Whether the input is what a part, loop or slot gave. @param {Internal} input */
function isNodes(input) {
  return input && (input.__vtc || input._isVList)
}

/** @type {(a: Internal[], b: Internal[], from: number, to: number) => boolean} */
function haveSameItems(a, b, from, to) {
  while (from < to && (a[from] === b[from] || isSameList(a[from], b[from]))) from++
  return from === to
}

/** Only our own arrays are compared by content. @type {(a: Internal, b: Internal) => boolean} */
function isSameList(a, b) {
  return (
    isArray(a) && isArray(b) && (isNodes(a) || a.__value) && a.length === b.length && haveSameItems(a, b, 0, a.length)
  )
}

/** Lists all that Vue reads of a class, a style or a bound object. @type {(value: Internal, out: Internal[]) => Internal} */
function flatten(value, out) {
  if (isArray(value)) {
    out.push(value.length, value.__vtc)
    for (var at = 0; at < value.length; at++) flatten(value[at], out)
  } else if (value && typeof value === 'object' && !('__vtc' in value)) {
    for (var key in value) {
      out.push(key)
      if (key === 'class' || key === 'style') flatten(value[key], out)
      else out.push(value[key])
    }
    out.push(flatten)
  } else {
    out.push(value)
  }
  return out
}

// ---- Scopes

/** Finds last render's scope as Vue finds last render's vnode: by key, or else by position. @param {Internal} [key] */
function pickScope(key) {
  var old = list.old
  var at = key == null ? list.scopes.length : list.next
  var found = old[at]
  if (key != null && !(found && found[0] === key)) {
    if (!list.keys) {
      list.keys = {}
      for (at = 0; at < old.length; at++) if ((found = old[at])) list.keys[found[0]] = at
    }
    found = old[(at = list.keys[key])]
  }
  if (found && found[0] === key) {
    old[at] = null
    list.next = at + 1
  } else {
    found = [key]
  }
  list.scopes.push(found)
  return (scope = found)
}

/** Moves on to a place, and forgets the branches that were passed over. @param {Internal} [place] */
function advance(place) {
  var own = scope || pickScope()
  for (cursor++; cursor < place;) own[cursor++] = null
  return own
}

/** @type {(render: Function, parameters?: IArguments) => Internal} */
function run(render, parameters) {
  scope = null
  cursor = 0
  var result = render.apply(null, parameters)
  var own = advance()
  if (own.length > cursor) own.length = cursor
  return result
}

// ---- Parts

/** Vue writes to the arrays that it is given, so it gets copies. @type {(nodes: Internal, copied: Internal) => Internal} */
function asNodes(nodes, copied) {
  copied._isVList = nodes._isVList
  copied.__vtc = nodes.__vtc || 1
  return copied
}

/**
 * Builds anew the outermost vnodes that were reused, for code that may write to them.
 * @type {(nodes: Internal, children?: Internal[]) => Internal}
 */
function renew(nodes, children) {
  var part = nodes && nodes.__vtc
  /** @param {Internal} node */
  function renewOne(node) {
    return renew(node, children)
  }
  if (part && part.reused && (part.result === nodes || isArray(nodes)) && part.peers !== children)
    return rebuild(part, part.inputs, isArray(nodes) || nodes.tag === 'template')
  return isArray(nodes) ? asNodes(nodes, nodes.map(renewOne)) : nodes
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
  if (isChanged || old.tag !== children.tag) return
  while (at--) if (children[at] === old[at] && old[at] instanceof Part) old[at].peers = children
}

/** @type {(part: PartState, inputs: Internal[], isChanged: boolean) => Internal} */
function rebuild(part, inputs, isChanged) {
  var outer = building
  var values = inputs.slice()
  if (part.children) keepChildren(part, inputs, isChanged)
  for (var at = 0; at < inputs.length; at++) {
    var input = inputs[at]
    if (typeof input !== 'object' || !(isNodes(input) || (input && input.__value))) continue
    if (part.children && !input.__value) input = inputs[at] = renew(input, part.children)
    values[at] = input.__value || (isArray(input) ? asNodes(input, input.slice()) : input)
  }
  part.old = part.result && !part.guards && !part.stale && part.inputs
  part.inputs = inputs
  part.result = part.guards = null
  part.reused = part.stale = false
  part.cell = 0
  building = part
  var result = (part.result = part.build(values))
  building = outer
  if (isArray(result)) result.__vtc = part
  // A component of that name may yet be registered.
  else if (
    part.children &&
    result.tag &&
    !result.componentOptions &&
    !result.fnContext &&
    !config.isReservedTag(result.tag)
  )
    part.stale = true
  return result
}

/** @param {() => boolean} guard */
function holds(guard) {
  return guard()
}

/** @type {(inputs: Internal[], build: Build, place?: number, isComponent?: boolean) => Internal} */
function memoize(inputs, build, place, isComponent) {
  var own = advance(place)
  /** @type {PartState} */
  var part = own[cursor] || (own[cursor] = new Part())
  var old = part.inputs
  /** @type {Internal} */
  var isChanged = !part.result || (part.guards && !part.guards.every(holds))
  var isSame = !part.stale
  for (var at = 0; !isChanged && at < inputs.length; at++) {
    if (inputs[at] === old[at] || isSameList(inputs[at], old[at])) continue
    isSame = false
    isChanged = !isNodes(inputs[at])
  }
  if ((part.reused = isSame && !isChanged)) return part.result
  part.build = build
  if (isComponent && !part.children) part.children = []
  return rebuild(part, inputs, isChanged)
}

/** @type {(part: PartState, guard: () => boolean) => void} */
function addGuard(part, guard) {
  ;(part.guards = part.guards || []).push(guard)
}

/** @this {Internal} A vnode. @param {Internal} directive */
function runsOnEachPatch(directive) {
  return directive.name !== 'show' && (directive.name !== 'model' || this.tag === 'select')
}

/** Each patch sets a field back to its bound value. @this {Internal} A vnode. */
function showsValue() {
  var value = this.data.domProps.value
  return this.elm && '' + this.elm.value === '' + (value == null ? '' : value)
}

/** Notes what a patch of the new vnode would do even if it did not change. @type {(part: PartState, vnode: Internal) => void} */
function examine(part, vnode) {
  var data = vnode.data
  var options = vnode.componentOptions
  if (
    (data.directives && data.directives.some(runsOnEachPatch, vnode)) ||
    (options && (data.routerView || options.Ctor.options.memoize === false)) ||
    // Validation libraries look for the fields deep in a slot, and add listeners to them.
    (isForeign && (data.model || data.domProps))
  )
    part.stale = true
  // Nobody types into a checkbox or a radio button.
  else if (data.domProps && 'value' in data.domProps && !('checked' in data.domProps))
    addGuard(part, showsValue.bind(vnode))
}

/** A functional component renders while its part is built, and is current until something that it read changes. @param {Internal} dep */
function unchanged(dep) {
  var version = (dep.__vtc = dep.__vtc || 1)
  return function () {
    dep.depend()
    return dep.__vtc === version
  }
}

// ---- Clones. Where Vue pairs a reused vnode with another, it patches a clone, and writes to the listeners of both.

/** For the new vnodes of a tree, before it is patched. @param {Internal} vnode */
function rememberForClones(vnode) {
  if (!vnode || vnode.elm) return
  var data = vnode.data
  var options = vnode.componentOptions
  var children = vnode.children
  if (vnode.__vtc && data && data.on) data.__on = extend({}, data.on)
  if (vnode.__vtc && options && options.listeners) options.__on = extend({}, options.listeners)
  // A patch that moves one from between the others leaves a hole in the old list.
  if (vnode.__vtc && children && children[2]) children.old = children.slice()
  for (var at = 0; children && at < children.length; at++) rememberForClones(children[at])
}

/** @type {(holder: Internal, name: string, element: Internal) => Internal} */
function withOwnListeners(holder, name, element) {
  var result = holder && extend({}, holder)
  if (holder && holder[name]) result[name] = extend({}, (element && holder.__on) || holder[name])
  return result
}

/** @type {(clone: Internal, original: Internal) => void} */
function separate(clone, original) {
  // The tree will hold the clone, so the original could never be skipped again.
  if (original.elm) original.__vtc.stale = true
  clone.children = original.children && (original.children.old || original.children).slice()
  clone.data = withOwnListeners(original.data, 'on', original.elm)
  var options = (clone.componentOptions = withOwnListeners(original.componentOptions, 'listeners', original.elm))
  // Vue would not clone a child that another instance uses as its root.
  if (options && options.children) options.children = options.children.map(cloneChild)
}

/** @param {Internal} child */
function cloneChild(child) {
  if (!child || !child.__vtc) return child
  var clone = extend(new child.constructor(), child)
  clone.elm = clone.componentInstance = clone.parent = null
  // A transition adds its own name to the key.
  if (child.data && child.data.transition) clone.key = child.data.key
  clone.asyncMeta = child.asyncMeta
  return clone
}

// Vue sets `asyncMeta` on each new vnode and copies it to each clone, and has no other hook for either.
/** @type {PropertyDescriptor & ThisType<Internal>} */
var asyncMeta = {
  get: function () {
    return this.__vtc instanceof Part ? this : this.__vtc
  },
  set: function (value) {
    var source = value && value.__vtc
    if (source && source !== building) separate(this, value)
    this.__vtc = source || value || building
    if (building && this.data) examine(building, this)
  },
}

/** What render functions call. @type {Record<string, Function> & ThisType<Internal>} */
var helpers = {
  _M: memoize,

  /** A part whose inner parts go to a component. @type {typeof memoize} */
  _C: function (inputs, build, place) {
    return memoize(inputs, build, place, true)
  },

  /** An input that is compared by its content. @param {Internal} value */
  _V: function (value) {
    if (!value || typeof value !== 'object') return value
    var content = flatten(value, [])
    content.__value = value
    return content
  },

  /** @param {Internal} key */
  _K: function (key) {
    if (!scope) pickScope(key)
    return key
  },

  /** Last time's vnode of the next cell, if these inputs are the same. @type {(from: number, to: number) => Internal} */
  _R: function (from, to) {
    var part = /** @type {PartState} */ (building)
    return part.old && haveSameItems(part.inputs, part.old, from, to) && part.cells[part.cell++]
  },

  /** The new vnode of that cell. @param {Internal} vnode */
  _W: function (vnode) {
    var part = /** @type {PartState} */ (building)
    return ((part.cells = part.cells || [])[part.cell++] = vnode)
  },

  /** `v-for`. @type {(this: Internal, items: Internal, render: Function, place?: number) => Internal} */
  _L: function (items, render, place) {
    var own = advance(place)
    var outerCursor = cursor
    var outerList = list
    list = makeList(own[cursor])
    own[cursor] = list.scopes
    var results = this._l(items, function () {
      var result = run(render, arguments)
      // An abstract or functional component may drop its key. Vue then writes one that tells the position.
      if (result && result.tag && result.__vtc && result.key == null && /** @type {Scope} */ (scope)[0] != null)
        result.__vtc.stale = true
      return result
    })
    list = outerList
    scope = own
    cursor = outerCursor
    return results
  },

  /** `<slot>` */
  _T: function () {
    isOutletCalling = true
    var nodes = this._t.apply(this, arguments)
    isOutletCalling = false
    var only = nodes && nodes.length === 1 && nodes[0]
    // Vue takes longer over a nested array, which a row with a key does not need.
    return only && only.key ? only : isArray(nodes) ? asNodes(nodes, nodes.slice()) : nodes
  },

  /** A template, or a scoped slot. @type {(this: Internal, site: number, render: Function) => Internal} */
  _S: function (site, render) {
    var owner = this._self
    var outer = /** @type {const} */ ([list, scope, cursor, building, isForeign])
    var isTrusted = isOutletCalling
    var keeps = host && owner.$options.memoize !== false
    /** @param {Internal} lists */
    function listIn(lists) {
      for (var at = 0; keeps && at < lists.length; at += 3)
        if (lists[at] === site && lists[at + 1] === owner) return lists[at + 2]
    }
    // A functional component has called the slot, so its values are not among the inputs.
    if (building) building.stale = true
    if (!(list = keeps && listIn(host.lists))) {
      list = makeList(keeps && (listIn(host.old) || 0).scopes)
      if (keeps) host.lists.push(site, owner, list)
    }
    building = null
    isOutletCalling = false
    isForeign = !isTrusted && host !== owner._memo
    try {
      return isTrusted ? run(render) : renew(run(render))
    } finally {
      list = outer[0]
      scope = outer[1]
      cursor = outer[2]
      building = outer[3]
      isForeign = outer[4]
    }
  },
}

/** @param {Internal} Vue */
exports.install = function (Vue) {
  var instance = Vue.prototype
  var render = instance._render
  var forceUpdate = instance.$forceUpdate
  // A server observes nothing, and renders once.
  var observer = Vue.observable({}).__ob__
  var Dep = observer ? observer.dep.constructor.prototype : {}
  var depend = Dep.depend
  var notify = Dep.notify
  if (instance._S) return
  config = Vue.config
  extend = Vue.util.extend
  extend(instance, helpers)

  // Each `createLocalVue()` has the same VNode and Dep.
  if (!Dep._S) {
    Dep._S = Object.defineProperty(instance._e().constructor.prototype, 'asyncMeta', asyncMeta)
    /** @param {Internal} info */
    Dep.depend = function (info) {
      if (building) addGuard(building, unchanged(this))
      depend.call(this, info)
    }
    /** @param {Internal} info */
    Dep.notify = function (info) {
      if (this.__vtc) this.__vtc++
      notify.call(this, info)
    }
  }

  /** @this {Internal} */
  instance.$forceUpdate = function () {
    var state = this._memo
    // Vue also calls this when it has given the instance new slots. Any other call leaves `$slots` false.
    if (state) state.$slots = state.$slots && state.$slots !== this.$slots && this.$slots
    forceUpdate.call(this)
  }

  /** @this {Internal} */
  instance._render = function () {
    var last = this._memo
    var above = this.$parent && this.$parent._memo
    var forced = last && (!last.$slots || (above && above.forced && last.$vnode !== this.$vnode))
    var outerHost = host
    var outerBuilding = building
    building = null
    host = this._memo = {
      lists: [],
      old: last && !forced && this.$options.memoize !== false ? last.lists : [],
      $slots: this.$slots,
      $vnode: this.$vnode,
      forced: forced,
    }
    // Vue catches what a render function throws.
    var vnode = render.call(this)
    rememberForClones(vnode)
    host.old = null
    host = outerHost
    building = outerBuilding
    return vnode
  }
}
