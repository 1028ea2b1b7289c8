// Reads the JSON in the data editor.

import { jsonLanguage } from '@codemirror/lang-json'

/** @import { Problem } from './problems.js' */

/** Browsers differ in whether and how `JSON.parse` names the place. @param {string} json */
function findMistake(json) {
  const cursor = jsonLanguage.parser.parse(json).cursor()
  while (!cursor.type.isError && cursor.next());
  const [before, rest] = [json.slice(0, cursor.from).trimEnd(), json.slice(cursor.from).trimStart()]
  const last = { from: before.length - 1, to: before.length }
  if (rest === '') return { ...last, message: 'it ends too early' }
  if (before.endsWith(',') && /^[\]}]/.test(rest)) return { ...last, message: 'remove the comma after the last item' }

  const [token] = /** @type {RegExpMatchArray} */ (rest.match(/^(?:'.*?'|".*?"|[\p{L}\d_$]+|[^])/u))
  const from = json.length - rest.length
  const message = /^['\p{L}_$]/u.test(token) ? `names and text need double quotes: ${token}` : `unexpected ${token}`
  return { from, to: from + token.length, message }
}

/** @type {(json: string) => { values?: Record<string, unknown>, problems: Problem[] }} */
export function readData(json) {
  let values
  try {
    values = JSON.parse(json.trim() || '{}')
  } catch {
    const { message, ...span } = findMistake(json)
    return { problems: [{ ...span, severity: 'error', message: `the data is not valid JSON: ${message}` }] }
  }
  if (values !== null && typeof values === 'object' && !Array.isArray(values)) return { values, problems: [] }
  const message = 'the data must be an object, such as { "name": "value" }'
  return { problems: [{ from: json.search(/\S/), to: json.trimEnd().length, severity: 'error', message }] }
}
