import { logScale, saturate, shareOfMax } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { byRow, vectorAt, type Table } from '../sparse/table'
import { forEachCell, totalWeight } from '../sparse/vector'
import { classKinds, type Classes } from '../text/classes'
import { codeCount } from '../../../counts/passages/word-codes'
import type { Findings, Reader } from './family'
import { linkWeight, received, strongest, Surroundings } from './relation'
import type { Space } from './space'

const family = 'patterns'

export interface Stated extends Classes {
  strengths: Table
}

/** What sentences such as "P such as C" and "C is a P" state. */
export function findPatterns(classes: Classes): Findings<Stated> {
  const { evidence, parents, fellows } = classes
  const sums = new Accumulator(evidence.length)
  const strengths = sums.tabulate(evidence.length, 32, (term) =>
    forEachCell(vectorAt(parents, term), (parent, amount) =>
      sums.add(parent, Math.sqrt(saturate(amount, 1) * saturate(amount, 0.1 * evidence[term]))),
    ),
  )
  const members = received(strengths)
  return {
    family,
    traits: {
      statements: evidence.map((amount) => logScale(amount, 128)),
      members: members.map((amount) => logScale(amount, 60)),
      membersShare: shareOfMax(members),
      bestClass: strongest(strengths),
      classOverMember: byRow(strengths, (own, term) => saturate(members[term], totalWeight(own) + 1)),
    },
    leads: { parents: strengths, trust: 0.9 },
    neighbours: [fellows],
    pairs: { ...classes, strengths },
  }
}

/** The words in which those sentences describe each term. */
export function descriptionSpace({ codes }: Classes): Space {
  return { family, name: 'descriptions', vectors: codes, dimensions: codeCount }
}

export function readPatterns({ evidence, parents, byKind, fellows, strengths }: Stated): Reader {
  const stated = new Surroundings(strengths)
  const kinds = new Accumulator(evidence.length * classKinds.length)
  return {
    family,
    focus(child) {
      kinds.clear()
      kinds.addAll(vectorAt(byKind, child))
      stated.focus(child)
    },
    write(child, parent, row) {
      const strength = stated.up[parent]
      for (let kind = 0; kind < classKinds.length; kind++) {
        row.put(classKinds[kind], strength && logScale(kinds.values[parent * classKinds.length + kind], 20))
      }
      row.putWithBest('stated', strength)
      row.put('share', strength && Math.sqrt(linkWeight(parents, child, parent) / (evidence[child] + 1)))
      row.put('reverse', stated.down[parent])
      row.put('throughOthers', stated.throughOthers[parent])
      row.put('fellows', logScale(linkWeight(fellows, child, parent), 20))
    },
  }
}
