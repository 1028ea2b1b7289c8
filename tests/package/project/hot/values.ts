export type Level = string | number

export const [LOW, HIGH, name] = ['low', 'high', 'title']
export const show = <Value>(value: Value) => `(${value})`
