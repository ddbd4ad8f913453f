import type { Candidates } from './candidates'
import { shapeOf } from './draft-shape'
import type { Model } from './model'
import { outputWidth } from './network/network'
import { scoreRows } from './network/scorer'
import { descending, logistic, sumOf } from './numbers'
import { rootChances } from './root'
import { StructureSignals } from './structure-signals'

const mostSure = 0.995

/**
 * Revises the probabilities of every term that no decision has placed, all from the draft as it was before.
 * Gives each term's chance of being the root.
 */
export function runSecondPass(candidates: Candidates, model: Pick<Model, 'root' | 'second'>): Float32Array {
  const shape = shapeOf(candidates)
  const roots = rootChances(candidates, shape, model.root)
  const structure = new StructureSignals(candidates, shape, roots)
  candidates.byTerm.forEach(({ probabilities, ancestorChances }, term) => {
    if (candidates.decisions.confirmed.has(term) || probabilities.length === 1) return
    const scores = scoreRows(model.second, structure.read(term))
    for (let at = 0; at < probabilities.length; at++) {
      probabilities[at] = mostSure * logistic(scores[at * outputWidth])
      ancestorChances[at] = logistic(scores[at * outputWidth + 1])
    }
    fitRivals(probabilities)
  })
  return roots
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
