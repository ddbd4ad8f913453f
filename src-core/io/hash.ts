/** The FNV-1a hash of nothing. */
export const fnvStart = 0x811c9dc5 | 0

/** Extends a 32-bit FNV-1a hash by one code unit. */
export function fnvStep(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193)
}

/** 32-bit FNV-1a over UTF-16 code units, as a signed integer. */
export function fnv1a(text: string, start = fnvStart): number {
  let hash = start
  for (let at = 0; at < text.length; at++) hash = fnvStep(hash, text.charCodeAt(at))
  return hash
}
