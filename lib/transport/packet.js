'use strict'
// The format of all that crosses to and from C++; src/bridge/packet.hpp describes it.

const { UNITS_PER_NUMBER } = require('./protocol')

/** @param {number} value */
const encode = value => String.fromCharCode(value & 255, (value >> 8) & 255, (value >> 16) & 255, value >>> 24)

/**
 * @param {string} packet
 * @param {number} at
 */
const decode = (packet, at) =>
  packet.charCodeAt(at) |
  (packet.charCodeAt(at + 1) << 8) |
  (packet.charCodeAt(at + 2) << 16) |
  (packet.charCodeAt(at + 3) << 24)

class PacketWriter {
  #texts = ''
  #numbers = ''

  /** @param {number} value */
  number(value) {
    this.#numbers += encode(value)
    return this
  }

  /** @param {unknown} value */
  flag(value) {
    return this.number(value ? 1 : 0)
  }

  /** @param {string} value */
  text(value) {
    this.#texts += value
    return this.number(value.length)
  }

  /**
   * @template Item
   * @param {readonly Item[]} items
   * @param {(item: Item) => unknown} write
   */
  list(items, write) {
    this.number(items.length)
    for (const item of items) write(item)
    return this
  }

  finish() {
    return this.#texts + this.#numbers + encode(this.#numbers.length / UNITS_PER_NUMBER)
  }
}

class PacketReader {
  #packet
  #nextText = 0
  #nextNumber

  /** @param {string} packet */
  constructor(packet) {
    const end = packet.length - UNITS_PER_NUMBER
    this.#packet = packet
    this.#nextNumber = end - decode(packet, end) * UNITS_PER_NUMBER
  }

  number() {
    return decode(this.#packet, (this.#nextNumber += UNITS_PER_NUMBER) - UNITS_PER_NUMBER)
  }

  text() {
    return this.#packet.slice(this.#nextText, (this.#nextText += this.number()))
  }

  texts() {
    const texts = []
    for (let left = this.number(); left > 0; left--) texts.push(this.text())
    return texts
  }
}

module.exports = { PacketReader, PacketWriter }
