/** The FNV-1a hash, of Fowler, Noll and Vo, in 32 bits. It is quick, and no defence against chosen input. */
export const fnvStart = 0x811c9dc5

/** The hash after one more unit of input. */
export function fnvStep(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, 0x01000193)
}

/** Over the text's UTF-16 units. */
export function fnvOfText(text: string, start = fnvStart): number {
  let hash = start
  for (let at = 0; at < text.length; at++) hash = fnvStep(hash, text.charCodeAt(at))
  return hash
}
