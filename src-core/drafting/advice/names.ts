import type { Concept } from '../../taxonomy/model'
import { caseKey, nameKey, tidyLabel } from '../../taxonomy/names'
import { oneLine } from '../../wording'

/** Finds the concept that a chat means, though it changed the case, the number or the punctuation of a label. */
export class Names {
  private readonly byKey = keys.map(() => new Map<string, Concept[]>())

  constructor(concepts: Concept[]) {
    const add = (name: string, concept: Concept): void =>
      keys.forEach((keyOf, at) => {
        const key = keyOf(name)
        if (key && !this.byKey[at].get(key)?.push(concept)) this.byKey[at].set(key, [concept])
      })
    for (const concept of concepts) add(concept.label, concept)
    for (const concept of concepts)
      for (const name of [...concept.synonyms, ...(concept.formerLabels ?? [])]) add(name, concept)
  }

  /** The reading that comes closest to a name, and the concepts of that name: by label before by synonym. */
  match<Reading extends { text: string }>(
    readings: Reading[],
  ): { reading: Reading; named: Concept[] } | undefined {
    for (const [at, keyOf] of keys.entries()) {
      // The loose key would take decoration for punctuation, so it gets only the barest reading.
      for (const reading of keyOf === looseKey ? readings.slice(-1) : readings) {
        const named = this.byKey[at].get(keyOf(reading.text))
        if (named) return { reading, named }
      }
    }
    return undefined
  }
}

/** Keeps the signs that tell "C", "C++" and "C#" apart. */
export function looseKey(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .replaceAll('&', ' and ')
  return nameKey(plain.replace(/(?![#%])\p{P}/gu, ' ').trim())
}

const keys = [(name: string): string => tidyLabel(oneLine(name)), caseKey, looseKey]

/** Whether one letter was added, dropped or changed in a long name, as when a chat corrects its spelling. */
export function isRespelling(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 8 || Math.abs(a.length - b.length) > 1) return false
  let start = 0
  while (start < a.length && a[start] === b[start]) start++
  const rest = Math.max(a.length, b.length) - start - 1
  const isLetter = /^\p{L}*$/u.test(a.charAt(start) + b.charAt(start))
  return isLetter && rest > 0 && a.slice(-rest) === b.slice(-rest)
}
