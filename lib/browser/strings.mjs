// TextDecoder would replace lone surrogates, and TextEncoder knows no UTF-16.

/** Engines limit how many arguments a call may have. */
const UNITS_PER_CALL = 4096

/** @type {import('../transport/wasm-connection').ViewStrings} */
export function viewStrings(memory) {
  const units = new Uint16Array(memory)
  return {
    write(text, address) {
      const start = address >>> 1
      for (let index = 0; index < text.length; index++) units[start + index] = text.charCodeAt(index)
    },
    read(address, size) {
      const end = (address >>> 1) + size
      let text = ''
      for (let at = address >>> 1; at < end; at += UNITS_PER_CALL)
        text += Reflect.apply(String.fromCharCode, null, units.subarray(at, Math.min(at + UNITS_PER_CALL, end)))
      return text
    },
  }
}
