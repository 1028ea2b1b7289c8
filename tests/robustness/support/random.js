// Seeded randomness. VTC_SEED picks another sample, and VTC_SCALE multiplies its size.
const SEED = Number(process.env.VTC_SEED || 1)
const SCALE = Number(process.env.VTC_SCALE || 1)

class Random {
  constructor(seed) {
    this.state = seed
  }

  below(limit) {
    this.state = (Math.imul(this.state, 747796405) + 2891336453) >>> 0
    const bits = Math.imul((this.state >>> ((this.state >>> 28) + 4)) ^ this.state, 277803737)
    return Math.floor((((bits >>> 22) ^ bits) >>> 0) * 2 ** -32 * limit)
  }

  oneIn(count) {
    return this.below(count) === 0
  }

  pick(items) {
    return items[this.below(items.length)]
  }

  /** From `least` to `most` results of `make`. */
  several(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index))
  }

  shuffled(items) {
    const result = []
    for (const item of items) result.splice(this.below(result.length + 1), 0, item)
    return result
  }

  /** At most `most` different items. */
  some(most, items) {
    return this.shuffled(items).slice(0, this.below(most + 1))
  }
}

/** One generator for each sample, so that a sample does not depend on those before it. */
function* samples(count) {
  for (let index = 0; index < count * SCALE; index++) yield new Random(Math.imul(SEED, 0x9e3779b1) + index * 7919)
}

module.exports = { samples }
