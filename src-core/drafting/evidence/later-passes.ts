import type { Field } from './field'
import { softmax } from './first-pass'
import { checkSignals, type Model, type Pass } from './model'
import { ensembleScorer, outputWidth, type Scorer } from './network/network'
import { mostEntries, StructureSignals } from './signals/structure'

const scorers = new WeakMap<Pass, Scorer>()

/** Revises the shares of every term that no decision has placed, all from the same picture of the draft. */
export function revise(field: Field, pass: Pass): void {
  if (!scorers.has(pass)) scorers.set(pass, ensembleScorer(pass.members, mostEntries))
  const score = scorers.get(pass)!
  const structure = new StructureSignals(field)
  const { rows } = structure
  field.entries.forEach(({ shares }, term) => {
    if (field.settled.taught.has(term) || shares.length === 1) return
    structure.read(term)
    const scores = score(rows.bytes, rows.count)
    for (let at = 0; at < shares.length; at++) shares[at] = scores[at * outputWidth]
    softmax(shares)
  })
  if (rows.names.length > 0) checkSignals(pass, rows.names)
}

/** The rest of the mass is the chance that the right parent is not among the candidates. */
export function calibrate(shares: Float32Array, { power, mass }: Model['calibration']): void {
  let total = 0
  for (let at = 0; at < shares.length; at++) total += shares[at] **= power
  for (let at = 0; at < shares.length; at++) shares[at] *= mass / total
}

/** Leaves calibrated probabilities in the field's shares. */
export function runLaterPasses(field: Field, model: Model): void {
  for (const pass of model.later) revise(field, pass)
  for (const { shares } of field.entries) calibrate(shares, model.calibration)
}
