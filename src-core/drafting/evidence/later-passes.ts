import type { Field } from './field'
import { logistic, softmax } from './first-pass'
import { checkSignals, type Model, type Pass } from './model'
import { ensembleScorer, outputWidth, type Scorer } from './network/network'
import { mostEntries, StructureSignals } from './signals/structure'
import { descending, sumOf } from './vectors'

const mostSure = 0.995
const scorers = new WeakMap<Pass, Scorer>()

/** Revises the shares of every term that no decision has placed, all from the same picture of the draft. */
export function revise(field: Field, pass: Pass, isLast: boolean): void {
  if (!scorers.has(pass)) scorers.set(pass, ensembleScorer(pass.members, mostEntries))
  const score = scorers.get(pass)!
  const structure = new StructureSignals(field)
  const { rows } = structure
  field.entries.forEach(({ shares }, term) => {
    if (field.settled.taught.has(term) || shares.length === 1) return
    structure.read(term)
    const scores = score(rows.bytes, rows.count)
    for (let at = 0; at < shares.length; at++) shares[at] = scores[at * outputWidth]
    if (isLast) toProbabilities(shares)
    else softmax(shares)
  })
  if (rows.names.length > 0) checkSignals(pass, rows.names)
}

/**
 * The last pass judges each candidate alone, since the right parent may be missing and several may be right.
 * The rivals of the best then share no more than it leaves, so that the figures read as alternatives.
 */
function toProbabilities(logOdds: Float32Array): void {
  for (let at = 0; at < logOdds.length; at++) logOdds[at] = mostSure * logistic(logOdds[at])
  const best = descending(logOdds)[0]
  const scale = Math.min(1, (mostSure - logOdds[best]) / (sumOf(logOdds) - logOdds[best] + 1e-9))
  for (let at = 0; at < logOdds.length; at++) if (at !== best) logOdds[at] *= Math.max(scale, 1e-3)
}

/** Leaves calibrated probabilities in the field's shares. */
export function runLaterPasses(field: Field, { later }: Model): void {
  later.forEach((pass, turn) => revise(field, pass, turn === later.length - 1))
}
