import type { Observations } from '../text/observations'
import { flagsOf, piecesByTerm, type Sample } from '../text/sample'
import { roles, statementKinds } from '../text/statements'
import { codeCount } from '../text/word-codes'
import { Accumulator, raiseColumn, sumOf, weightOf, type Vector } from '../vectors'
import { logScale, Relation, saturate, shareOfMax, type Family } from './family'
import { space, weighByRarity } from './space'

/** By role, how sure it is that the statement is about the term. */
const roleWeights = [1, 0.5, 0.4, 1, 0.7, 1]
/** By kind, how often such a statement is true. */
const kindWeights = [1, 0.8, 1, 1, 0.7, 0.3]
/** After the kinds, statements of any kind in which the parent stands in the class's description but is not its noun. */
const loose = statementKinds.length
const width = loose + 1

/** What sentences such as "P such as C" and "C is a P" state. It also gives the words in which each term is described. */
export function patterns(
  sample: Sample,
  { wordsOfCode }: Observations,
): { families: Family[]; described: Vector[] } {
  const size = sample.termCount
  const byKind = new Accumulator(size * width)
  const totals = new Accumulator(size)
  const fellows = new Accumulator(size)
  const codes = new Accumulator(codeCount)
  const words = new Accumulator(codeCount)
  const stated = piecesByTerm(sample).map((pieces, child) => {
    const { mentionStarts, terms, places, content, contentStarts } = sample
    let evidence = 0
    for (const piece of pieces) {
      const [first, last, header] = [mentionStarts[piece], mentionStarts[piece + 1], contentStarts[piece]]
      const kind = content[header]
      let own = 0
      for (let mention = first; mention < last; mention++) {
        if (terms[mention] === child && places[mention] >= 0)
          own = Math.max(own, roleWeights[flagsOf(places[mention])])
      }
      const trust = own * kindWeights[kind]
      evidence += trust
      for (let mention = first; mention < last; mention++) {
        const [other, role] = [terms[mention], flagsOf(places[mention])]
        if (other === child) continue
        if (role < roles.className) fellows.add(other, trust * roleWeights[role])
        else {
          byKind.add(other * width + (role === roles.inClass ? loose : kind), own * roleWeights[role])
          totals.add(other, trust * (role === roles.inClass ? 0.25 : roleWeights[role]))
        }
      }
      for (let at = 0; at < content[header + 1]; at++) {
        codes.add(content[header + 3 + at], trust * (at < content[header + 2] ? 1 : 0.5))
      }
    }
    for (let at = 0; at < codes.count; at++) {
      const [code, amount] = [codes.ids[at], codes.values[codes.ids[at]]]
      codes.values[code] = Math.sqrt(amount)
      raiseColumn(
        words,
        wordsOfCode,
        code,
        Math.sqrt(saturate(amount, 0.5) * Math.min(1, (2 * amount) / (evidence + 1))),
      )
    }
    const parents = totals.take(32)
    const strengths = parents.weights.map((amount) =>
      Math.sqrt(saturate(amount, 1) * saturate(amount, 0.1 * evidence)),
    )
    return {
      evidence,
      byKind: byKind.take(),
      parents,
      strengths: { ids: parents.ids, weights: strengths },
      fellows: fellows.take(12),
      codes: codes.take(80),
      words: words.take(80),
    }
  })

  const relation = new Relation(stated.map(({ strengths }) => strengths))
  let indirect: Float32Array
  const family: Family = {
    name: 'patterns',
    traits: {
      statements: stated.map(({ evidence }) => logScale(evidence, 128)),
      members: relation.received.map((amount) => logScale(amount, 60)),
      membersShare: shareOfMax(relation.received),
      bestClass: relation.best,
      classOverMember: stated.map(({ strengths }, term) =>
        saturate(relation.received[term], sumOf(strengths.weights) + 1),
      ),
    },
    leads: [{ parents: relation.parents, trust: 0.9 }],
    neighbours: [stated.map((each) => each.fellows)],
    focus(child) {
      byKind.clear()
      byKind.addAll(stated[child].byKind)
      indirect = relation.throughOthers(child)
    },
    write(child, parent, row) {
      for (let kind = 0; kind < width; kind++) {
        row.put(statementKinds[kind] ?? 'loose', logScale(byKind.values[parent * width + kind], 20))
      }
      row.contest('stated', relation.weight(child, parent))
      row.put('share', Math.sqrt(weightOf(stated[child].parents, parent) / (stated[child].evidence + 1)))
      row.put('reverse', relation.reverseWeight(child, parent))
      row.put('throughOthers', indirect[parent])
      row.put('fellows', logScale(weightOf(stated[child].fellows, parent), 20))
    },
  }
  const descriptions = weighByRarity(
    stated.map((each) => each.codes),
    codeCount,
  )
  return {
    families: [family, space('patterns', 'descriptions', descriptions, codeCount)],
    described: stated.map((each) => each.words),
  }
}
