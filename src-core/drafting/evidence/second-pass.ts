import type { Field } from './field'
import { logistic } from './first-pass'
import { checkSignals, type Pass } from './model'
import { ensembleScorer, outputWidth, type Scorer } from './network/network'
import { mostEntries, StructureSignals } from './signals/structure'
import { descending, sumOf } from './vectors'

const mostSure = 0.995
const scorers = new WeakMap<Pass, Scorer>()

/** Turns the shares of every term that no decision has placed into probabilities, all from the same picture of the draft. */
export function runSecondPass(field: Field, pass: Pass): void {
  if (!scorers.has(pass)) scorers.set(pass, ensembleScorer(pass.members, mostEntries))
  const score = scorers.get(pass)!
  const structure = new StructureSignals(field)
  const { rows } = structure
  field.entries.forEach(({ shares }, term) => {
    if (field.settled.taught.has(term) || shares.length === 1) return
    structure.read(term)
    const scores = score(rows.bytes, rows.count)
    for (let at = 0; at < shares.length; at++) shares[at] = mostSure * logistic(scores[at * outputWidth])
    fitRivals(shares)
  })
  if (rows.names.length > 0) checkSignals(pass, rows.names)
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
