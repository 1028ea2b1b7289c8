'use strict'
// Draws docs/speed.svg from the latest results.

const fs = require('node:fs')
const path = require('node:path')
const { ROOT } = require('../support/places')
const { latestComparisons, ratioOf } = require('../support/report')

const TITLE = 'Times as fast as the official Vue 2.7 compiler'
const BARS = [
  ['node', 'pretty', 'compileTemplate, development'],
  ['node', 'module', 'compileTemplate, production'],
  ['node', 'compile', 'compile'],
  ['node', 'server', 'ssrCompile'],
  ['wasm', 'compile', 'compile in WebAssembly'],
  ['cold', 'native', 'Load and first compile'],
  ['cli', 'one core', 'vtc check, 10,000 files'],
]
const [WIDTH, LEFT, RIGHT, TOP, ROW, BAR] = [720, 256, 656, 44, 30, 18]

// The chart has its own background, since the page's theme need not be the one that the browser prefers.
const STYLE = `
  text { font: 14px system-ui, sans-serif; fill: #1f2328; dominant-baseline: central }
  .paper { fill: #fff; stroke: #d1d9e0 } line { stroke: #d1d9e0 } .bar { fill: #2f9e6e }
  .strong { font-weight: 600 } .note { font-size: 12px; fill: #59636e }
  @media (prefers-color-scheme: dark) {
    text { fill: #f0f6fc } .note { fill: #9198a1 }
    .paper { fill: #0d1117; stroke: #3d444d } line { stroke: #3d444d } .bar { fill: #42b883 }
  }
`

/** @param {number} ratio */
const times = ratio => `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`

/** @param {{ label: string, ratio: number }[]} bars */
function draw(bars) {
  // One ratio is many times the others, and would flatten them on a linear scale.
  const largest = Math.max(10, ...bars.map(({ ratio }) => ratio))
  const xOf = (/** @type {number} */ ratio) =>
    Math.round(LEFT + ((RIGHT - LEFT) * Math.log(Math.max(ratio, 1))) / Math.log(largest))
  const bottom = TOP + bars.length * ROW
  const height = bottom + 32
  const grid = [1, 10, 100, 1000]
    .filter(ratio => ratio <= largest)
    .flatMap(ratio => [
      `<line x1="${xOf(ratio)}" x2="${xOf(ratio)}" y1="${TOP}" y2="${bottom}"/>`,
      `<text class="note" x="${xOf(ratio)}" y="${bottom + 14}" text-anchor="middle">${ratio}×</text>`,
    ])
  const rows = bars.flatMap(({ label, ratio }, index) => {
    const y = TOP + (index + 0.5) * ROW
    return [
      `<text x="${LEFT - 10}" y="${y}" text-anchor="end">${label}</text>`,
      `<rect class="bar" x="${LEFT}" y="${y - BAR / 2}" width="${xOf(ratio) - LEFT}" height="${BAR}" rx="2"/>`,
      `<text class="strong" x="${xOf(ratio) + 6}" y="${y}">${times(ratio)}</text>`,
    ]
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>${TITLE}</title>`,
    `<desc>${bars.map(({ label, ratio }) => `${label}: ${times(ratio)}`).join('; ')}</desc>`,
    `<style>${STYLE}</style>`,
    `<rect class="paper" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="6"/>`,
    `<text class="strong" x="16" y="24">${TITLE}</text>`,
    `<text class="note" x="${WIDTH - 16}" y="24" text-anchor="end">logarithmic scale</text>`,
    ...grid,
    ...rows,
    '</svg>\n',
  ].join('\n')
}

exports.chart = () => {
  const bars = BARS.map(([part, id, label]) => {
    const comparison = latestComparisons(part).find(candidate => candidate.id === id)
    if (!comparison) throw new Error(`the results lack "${label}"; run tools/bench ${part}`)
    return { label, ratio: ratioOf(comparison) }
  })
  fs.mkdirSync(path.join(ROOT, 'docs'), { recursive: true })
  fs.writeFileSync(path.join(ROOT, 'docs/speed.svg'), draw(bars.sort((a, b) => b.ratio - a.ratio)))
  console.log('Wrote docs/speed.svg.\n')
}
