'use strict'
// Checks what callers pass.

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
function wrongType(name, expected, value) {
  const actual = value === null ? 'null' : Array.isArray(value) ? 'an array' : typeof value
  return new TypeError(`"${name}" must be ${expected}, but is ${actual}`)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {'string' | 'function' | 'number'} type
 */
function expectType(name, value, type) {
  if (typeof value !== type) throw wrongType(name, `a ${type}`, value)
}

/**
 * As `expectType`, but null and undefined stand for "not given".
 * @param {string} name
 * @param {unknown} value
 * @param {'string' | 'function' | 'number'} type
 */
function expectOptional(name, value, type) {
  if (value != null) expectType(name, value, type)
}

/**
 * `false` is what `isOn && value` leaves.
 * @param {unknown} value
 * @returns {value is false | null | undefined}
 */
const isOff = value => value == null || value === false

/** @type {(object: object, key: PropertyKey) => boolean} */
const hasOwn = (object, key) => Object.prototype.hasOwnProperty.call(object, key)

function isPrototypePolluted() {
  for (const key in Object.prototype) return key !== undefined
  return false
}

/**
 * The object, or a copy if reading it could yield what somebody put on `Object.prototype`.
 * @template {object} Value
 * @param {Value} object
 * @returns {Value}
 */
function unpolluted(object) {
  if (!isPrototypePolluted()) return object
  const copy = Object.create(null)
  for (let owner = object; owner !== null && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const key of Object.getOwnPropertyNames(owner)) if (!(key in copy)) copy[key] = Reflect.get(object, key)
  }
  return copy
}

const NO_OPTIONS = Object.freeze(Object.setPrototypeOf({}, null))

/**
 * @template {object} Options
 * @param {string} name
 * @param {Options | null | undefined} options
 * @returns {Partial<Options>}
 */
function readOptions(name, options) {
  if (options == null) return NO_OPTIONS
  if (typeof options !== 'object' || Array.isArray(options)) throw wrongType(name, 'an object', options)
  return unpolluted(options)
}

/**
 * @template {object} Options
 * @param {Options} options
 */
function requiredOptions(options, name = 'options') {
  if (options == null) throw wrongType(name, 'an object', options)
  return readOptions(name, options)
}

module.exports = { expectOptional, expectType, hasOwn, isOff, readOptions, requiredOptions, unpolluted, wrongType }
