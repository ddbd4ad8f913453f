import { marks } from './vocabulary'

/** What a character is to the tokeniser. The values below these are the IDs of `marks`. */
export const separator = 8
export const letter = 9
/** Belongs to the character before it: a combining mark or a soft hyphen. */
export const combining = 10
/** Of a script that does not set its words apart. Each is a token, so that a label is found anywhere. */
export const unspaced = 11
export const apostrophe = 12

const unknown = 255
const kinds = new Uint8Array(0x110000).fill(unknown)

const patterns: [RegExp, number][] = [
  [/[.?!。．？！।؟]/, marks.stop],
  [/[,，、،]/, marks.comma],
  [/[;；؛]/, marks.semicolon],
  [/[:：]/, marks.colon],
  [/[(（]/, marks.open],
  [/[)）]/, marks.close],
  [/['’‘ʼ´`′]/, apostrophe],
]

export function kindOf(codePoint: number): number {
  if (kinds[codePoint] === unknown) kinds[codePoint] = classify(String.fromCodePoint(codePoint))
  return kinds[codePoint]
}

function classify(character: string): number {
  const found = patterns.find(([pattern]) => pattern.test(character))
  if (found) return found[1]
  if (character < '\x80') return /[a-z0-9]/i.test(character) ? letter : separator
  // U+1160 to U+11FF are the vowels and finals of decomposed Hangul.
  if (/\p{M}|[\u00ad\u2060\u1160-\u11ff\uff9e\uff9f]|\p{Join_Control}/u.test(character)) return combining
  if (!/[\p{L}\p{N}]/u.test(character)) return separator
  return /[ーｰ\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u.test(
    character,
  )
    ? unspaced
    : letter
}

/** How many bytes the UTF-8 character that begins with `lead` takes. */
export function widthOf(lead: number): number {
  return lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4
}

/** The kind of the character at `at` in valid UTF-8. */
export function kindAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]
  if (lead < 0x80) return kindOf(lead)
  const width = widthOf(lead)
  let codePoint = lead & (0x7f >> width)
  for (let next = 1; next < width; next++) codePoint = (codePoint << 6) | (bytes[at + next] & 0x3f)
  return kindOf(codePoint)
}
