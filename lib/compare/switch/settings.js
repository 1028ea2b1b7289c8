'use strict'
// A JSON or YAML file that is edited in place, so that every other byte of it stays.

const fs = require('fs')
const { isDeepStrictEqual } = require('util')

const json = require('./json')
const { Obstacle } = require('./obstacle')
const yaml = require('./yaml')

/** @type {(data: any, keys: string[]) => any} */
const valueAt = (data, keys) => keys.reduce((value, key) => (value == null ? undefined : value[key]), data)

/** @type {(data: any, keys: string[], value: unknown) => any} */
function withValue(data, [key, ...rest], value) {
  const copy = { ...data, [key]: rest.length > 0 ? withValue(valueAt(data, [key]), rest, value) : value }
  if (copy[key] === undefined) delete copy[key]
  return copy
}

class Settings {
  /** @param {string} file It need not exist. */
  constructor(file) {
    const bytes = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)
    this.file = file
    this.format = file.endsWith('.json') ? json : yaml
    this.original = bytes.toString()
    this.text = this.original
    if (!bytes.equals(Buffer.from(this.text))) throw new Obstacle(`${file} is not UTF-8: save it as that`)
  }

  /** @param {string[]} keys */
  get(keys) {
    try {
      return valueAt(this.format.parse(this.text.replace(/^\uFEFF/, '')), keys)
    } catch (error) {
      throw new Obstacle(`cannot read ${this.file}: ${/** @type {Error} */ (error).message.split('\n')[0]}`)
    }
  }

  /**
   * @param {string[]} keys
   * @param {unknown} value Undefined removes the entry.
   */
  set(keys, value) {
    if (isDeepStrictEqual(this.get(keys), value)) return
    const expected = withValue(this.get([]), keys, value)
    const mark = this.text.startsWith('\uFEFF') ? '\uFEFF' : ''
    const body = this.text.slice(mark.length)
    const { start, end, text } = this.format.edit(body, keys, value)
    const lineEnd = body.includes('\r\n') ? '\r\n' : '\n'
    this.text = mark + body.slice(0, start) + text.replace(/\r?\n/g, lineEnd) + body.slice(end)
    // An alias or a repeated key can make an edit mean something else.
    if (!isDeepStrictEqual(this.get([]), expected))
      throw new Obstacle(`cannot edit ${this.file} safely: set ${keys.join(' > ')} to ${JSON.stringify(value)} by hand`)
  }
}

module.exports = { Settings }
