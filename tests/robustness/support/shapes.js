// In a shape, the text between « and » is repeated, and `¤` in it stands for a number that differs each time.

const many = (text, count) =>
  text.includes('¤')
    ? Array.from({ length: count }, (_, index) => text.replaceAll('¤', index)).join('')
    : text.repeat(count)

const expand = (shape, count) => shape.replace(/«(.*?)»/gs, (_, text) => many(text, count))

module.exports = { expand }
