import type { Field } from './field'
import { logistic } from './first-pass'
import { checkSignals, type Pass } from './model'
import { outputWidth } from './network/network'
import { ensembleScorer, type Scorer } from './network/scorer'
import { mostEntries, StructureSignals } from './signals/structure'
import { descending, sumOf } from './numbers'

const mostSure = 0.995
const scorers = new WeakMap<Pass, Scorer>()

/** Turns the shares of every term that no decision has placed into probabilities. */
export function runSecondPass(field: Field, pass: Pass): void {
  const revise = secondPass(field, pass)
  for (let term = 0; term < field.entries.length; term++) revise(term)
}

/** The same for one term at a time, all from the picture of the draft as it is now. */
export function secondPass(field: Field, pass: Pass): (term: number) => void {
  if (!scorers.has(pass)) scorers.set(pass, ensembleScorer(pass.members, mostEntries))
  const score = scorers.get(pass)!
  const structure = new StructureSignals(field)
  const { rows } = structure
  return (term) => {
    const { shares } = field.entries[term]
    if (field.settled.taught.has(term) || shares.length === 1) return
    const isFirst = rows.names.length === 0
    structure.read(term)
    if (isFirst) checkSignals(pass, rows.names)
    const scores = score(rows.bytes, rows.count)
    for (let at = 0; at < shares.length; at++) shares[at] = mostSure * logistic(scores[at * outputWidth])
    fitRivals(shares)
  }
}

/**
 * Each candidate is judged alone, since the right parent may be missing and several may be right. The rivals
 * of the best then share no more than it leaves, so that the figures read as alternatives.
 */
function fitRivals(chances: Float32Array): void {
  const [best] = descending(chances)
  const scale = Math.min(1, (mostSure - chances[best]) / (sumOf(chances) - chances[best] + 1e-9))
  for (let at = 0; at < chances.length; at++) if (at !== best) chances[at] *= Math.max(scale, 1e-4)
}
