import { logScale, saturate, shareOfMax } from '../numbers'
import type { Family } from '../signals/family'
import { linkWeight, received, RelationReader, strongest } from '../signals/relation'
import { Accumulator } from '../sparse/accumulator'
import { byRow, vectorAt, type Table } from '../sparse/table'
import { forEachCell, totalWeight } from '../sparse/vector'

/** What sentences such as "P such as C" and "C is a P" state: Hearst's patterns. */
export const patterns: Family<Record<'strengths' | 'classes' | 'listedWith', Table>> = {
  name: 'patterns',
  analyse({ size, text }) {
    const { totals, classes, listedWith } = text.statements
    const sums = new Accumulator(size)
    const strengths = sums.tabulate(size, 32, (term) =>
      forEachCell(vectorAt(classes, term), (parent, amount) =>
        sums.add(parent, Math.sqrt(saturate(amount, 1) * saturate(amount, 0.1 * totals[term]))),
      ),
    )
    const members = received(strengths)
    return {
      termSignals: {
        // How many statements assign it to any class.
        statements: totals.map((amount) => logScale(amount, 128)),
        // How many terms are stated to be cases of it.
        members: members.map((amount) => logScale(amount, 60)),
        // The same, as a share of the most for any term.
        membersShare: shareOfMax(members),
        // How strongly it is stated to be a case of any one term.
        bestClass: strongest(strengths),
        // How much more often it is named as a class than as a member.
        classOverMember: byRow(strengths, (own, term) => saturate(members[term], totalWeight(own) + 1)),
      },
      suggestions: { parents: strengths, trust: 0.9 },
      neighbours: [listedWith],
      data: { strengths, classes, listedWith },
    }
  },
  reader({ strengths, classes, listedWith }) {
    const stated = new RelationReader(strengths)
    return {
      focus: (child) => stated.focus(child),
      write(child, parent, row) {
        // How strongly the child is stated to be a case of the parent, beside its other classes.
        row.putWithBest('stated', stated.up[parent])
        // How many statements say so.
        row.put('count', stated.up[parent] && logScale(linkWeight(classes, child, parent), 20))
        // How strongly the reverse is stated.
        row.put('reverse', stated.down[parent])
        // The child is stated to be a case of a third term, and that of the parent.
        row.put('throughOthers', stated.throughOthers[parent])
        // How many statements list the two as members of one class.
        row.put('listedWith', logScale(linkWeight(listedWith, child, parent), 20))
      },
    }
  },
}
