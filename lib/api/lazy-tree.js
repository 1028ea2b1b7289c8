'use strict'
// The `ast` of a result, which is made when first read.

const { unpolluted } = require('./arguments')

/** @import { Run } from '../transport/engine' */
/** @import { ASTElement } from '../types' */

/** Its constructor returns its argument, so a subclass can put private fields on a plain object. */
class Stamp {
  /** @param {object} object */
  constructor(object) {
    return object
  }
}

class LazyTree extends Stamp {
  /** @type {Run | undefined} */
  #run
  /** @type {ASTElement | undefined} */
  #tree

  // One descriptor for all results keeps them on one hidden class.
  static #descriptor = {
    enumerable: true,
    configurable: true,
    /** @this {LazyTree} */
    get() {
      if (this.#run) this.#tree = this.#run.tree()
      this.#run = undefined
      return this.#tree
    },
    /**
     * @this {LazyTree}
     * @param {ASTElement | undefined} tree
     */
    set(tree) {
      this.#run = undefined
      this.#tree = tree
    },
  }

  /**
   * @param {object} result
   * @param {Run} run
   */
  constructor(result, run) {
    super(result)
    this.#run = run
    Object.defineProperty(this, 'ast', unpolluted(LazyTree.#descriptor))
  }
}

/**
 * Gives `result` the own property `ast`, which is made when first read.
 * @template {object} Result
 * @param {Result} result
 * @param {Run} run
 */
const withLazyTree = (result, run) =>
  /** @type {Result & { ast: ASTElement | undefined }} */ (/** @type {unknown} */ (new LazyTree(result, run)))

module.exports = { withLazyTree }
