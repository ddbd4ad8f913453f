import type { Candidates } from './candidates'
import type { DraftShape } from './draft-shape'
import { noParent, storedSignal } from './evidence'
import type { Ensemble } from './model'
import { outputWidth } from './network/network'
import { scoreRows } from './network/scorer'
import { descending, logScale, softmax } from './numbers'
import { forRoot, logRange } from './shortlists'
import { SignalRows } from './signals/rows'

const mostContenders = 8

/** By term, the chance that it is the root: a term above nearly all others. What is left is that of no root. */
export function rootChances(candidates: Candidates, shape: DraftShape, ensemble: Ensemble): Float32Array {
  const { size, root } = candidates.decisions
  const chances = new Float32Array(size)
  if (root !== undefined) return chances.fill(1, root, root + 1)
  const { contenders, rows } = rootSignals(candidates, shape)
  const scores = scoreRows(ensemble, rows)
  const probabilities = Float32Array.from(contenders, (_, at) => scores[at * outputWidth])
  softmax(probabilities)
  contenders.forEach((term, at) => term !== noParent && (chances[term] = probabilities[at]))
  return chances
}

/** The root, or -1. A change of root reshapes the whole draft, so a `former` answer gives way only to a clear case. */
export function chooseRoot(chances: Float32Array, former?: number): number {
  if (former !== undefined && chances[former] > 0.25) return former
  return chances.findIndex((chance) => chance > (former === undefined ? 0.5 : 0.75))
}

/** The terms that may be the root, then `noParent` for "there is none", with a row of signals for each. */
export function rootSignals(
  candidates: Candidates,
  shape: DraftShape,
): { contenders: number[]; rows: SignalRows } {
  const { lists, decisions } = candidates
  const { size, confirmed } = decisions
  const [rootScores, ...stored] = meansAsCandidate(candidates, ['first.root', ...forRoot])
  const shares = rootScores.map((score) => score * logRange)
  softmax(shares)
  const tops = [...confirmed.keys()].filter((term) => confirmed.get(term)!.includes(noParent))
  // A top concept is below no root, so a single one is the only contender, and several leave none.
  const contenders = (
    tops.length > 0 ? tops : descending(shares.map((s, term) => s + shape.belowCount[term] / size))
  )
    .filter((term) => tops.length === 1 || !confirmed.has(term))
    .slice(0, mostContenders)
  const [best, runnerUp] = descending(shape.descendantCount).map((term) => shape.descendantCount[term] / size)

  const rows = new SignalRows(mostContenders + 1)
  rows.family = 'root'
  for (const contender of [...contenders, noParent]) {
    // This row stands for "there is no root".
    rows.put('none', +(contender === noParent))
    // The length of the list.
    rows.put('terms', logScale(size, 2000))
    // There are documents.
    rows.put('hasDocuments', storedSignal(lists, 'setting.hasDocuments')(0))
    // How common even the rarer terms are.
    rows.put('rarerTerms', storedSignal(lists, 'setting.rarerTerms')(0))
    // How much the terms are about one subject, or 0 with no encoder.
    rows.put('coherence', storedSignal(lists, 'encoder.coherence')(0))
    // The share of the terms that seem to have no parent on the list.
    rows.put('parentless', shape.mean.top)
    // The mean probability of a term's likeliest parent.
    rows.put('sureness', shape.mean.sureness)
    // The largest share of the list that any term seems to be above.
    rows.put('largestBranch', best)
    // The second largest.
    rows.put('secondBranch', runnerUp ?? 0)
    // The curator has made a term a top concept.
    rows.put('hasTop', +(tops.length > 0))
    const of = (values: Float32Array): number => values[contender] ?? 0
    // The first pass's log-odds that it is the root.
    rows.put('score', of(rootScores))
    // Their softmax over the list.
    rows.put('share', Math.sqrt(of(shares)))
    // The share of the list that the first pass calls its descendants.
    rows.putWithBest('descendants', of(shape.descendantCount) / size)
    // The share from which links lead up to it.
    rows.putWithBest('below', of(shape.belowCount) / size)
    // The share that are its children.
    rows.put('children', Math.sqrt(of(shape.childCount) / size))
    // The chance that it has no parent itself.
    rows.put('top', of(shape.top))
    // The first pass's signals of how general it is, which their families define.
    forRoot.forEach((name, at) => rows.putWithBest(name, of(stored[at])))
    rows.endRow()
  }
  rows.finish()
  return { contenders: [...contenders, noParent], rows }
}

/** For each stored signal, by term, its mean over the rows in which the term is the candidate. */
function meansAsCandidate({ lists, byTerm }: Candidates, names: string[]): Float32Array[] {
  const signals = names.map((name) => storedSignal(lists, name))
  const [counts, sums] = [1, names.length].map((width) => new Float32Array(width * byTerm.length))
  for (const { parents, rows } of byTerm) {
    for (let at = 0; at < rows.length - 1; at++) {
      if (rows[at] < 0) continue
      for (let each = 0; each < names.length; each++)
        sums[parents[at] * names.length + each] += signals[each](rows[at])
      counts[parents[at]]++
    }
  }
  return names.map((_, each) => counts.map((count, term) => sums[term * names.length + each] / (count + 0.2)))
}
