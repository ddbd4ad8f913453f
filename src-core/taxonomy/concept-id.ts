import { fnvStart, fnvStep } from '../io/hash'
import type { ConceptId } from './model'

/**
 * An opaque ID for a new concept. It follows from the first label, so a term gets the same IRI in every
 * draft, whatever the other terms and their order.
 */
export function newConceptId(label: string, isTaken: (id: ConceptId) => boolean): ConceptId {
  for (let attempt = 0; ; attempt++) {
    const id = `c${hash(label, attempt).toString(36).padStart(8, '0')}`
    if (!isTaken(id)) return id
  }
}

/** Forty bits, from two FNV-1a lanes. */
function hash(text: string, seed: number): number {
  let low = fnvStart ^ seed
  let high = 0x9e3779b9
  for (let index = 0; index < text.length; index++) {
    low = fnvStep(low, text.charCodeAt(index))
    high = Math.imul(high ^ low, 0x85ebca6b)
  }
  return (high >>> 24) * 2 ** 32 + (low >>> 0)
}
