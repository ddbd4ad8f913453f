import { columnKey } from '../io/column-key'
import { groupBy } from '../order'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId, Relation } from '../taxonomy/model'
import { atTheTop, type Verdict } from '../taxonomy/verdict'
import { ConceptNames } from './concept-names'
import type { ReturnedSheet, SheetRow } from './read-sheet'
import { endsOf, type End } from './reference'
import type { Reading, Statement } from './returns'

const answers: Record<NonNullable<Verdict['answer']>, RegExp> = {
  yes: /^(y|yes|yep|yeah|ok|okay|true|1|correct|right|agreed?|accept(ed)?|ja|j|oui|s[ií]|sim|[✓✔✅☑√+]\ufe0f?)$/u,
  no: /^(n|no|nope|false|0|wrong|incorrect|disagree|reject(ed)?|nein|nee|non|não|[✗✘❌]\ufe0f?)$/u,
  unsure: /^(u|unsure|not sure|maybe|perhaps|unclear|uncertain|(i )?don['’]?t know|idk|(yes|no|y|n)? ?\?+)$/u,
}
const topWords = /^\(?(top|the top|at the top|top level|top concept|none|no parent|root)\)?$/i
const blanks = /^([-–—]+|n\/a)?$/i

function answerOf(typed: string): Verdict['answer'] {
  const word = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[.!\s]+$/, '')
  return (['yes', 'no', 'unsure'] as const).find((answer) => answers[answer].test(word))
}

/** Reads what is clear, and lists what is not. */
export function sheetReading(hierarchy: Hierarchy, sheet: ReturnedSheet): Reading {
  const reader = new SheetReader(hierarchy, [...sheet.notes])
  const statements = sheet.kind === 'moves' ? reader.moves(sheet.rows) : reader.answers(sheet.rows)
  return { statements, unclear: reader.unclear, notes: reader.notes }
}

class SheetReader {
  readonly unclear: string[] = []
  private readonly lostGroups = new Map<ConceptId, string>()
  private readonly names: ConceptNames

  constructor(
    private readonly hierarchy: Hierarchy,
    readonly notes: string[],
  ) {
    this.names = new ConceptNames(hierarchy)
  }

  answers(rows: SheetRow[]): Statement[] {
    // An x is a tick to some and a cross to others. Beside plain noes alone, it can only be a tick.
    const given = new Set(rows.map(({ answer }) => answerOf(answer)))
    const crossIsYes = given.has('no') && !given.has('yes')
    const statements = rows.flatMap((row) => this.answer(row, crossIsYes) ?? [])
    const distinct: Statement[] = [
      ...groupBy(statements, ({ child, parent }) => JSON.stringify([child, parent])).values(),
    ].map((same) => {
      if (new Set(same.map(({ answer, betterParent }) => `${answer} ${betterParent}`)).size === 1)
        return same[0]
      this.unclear.push(
        `“${this.hierarchy.label(same[0].child)}” is answered twice, in different ways, so it counts as unsure.`,
      )
      return { ...same[0], answer: 'unsure' }
    })
    const revived = [...this.lostGroups].filter(([id]) =>
      distinct.some(({ child, parent, answer }) => answer === 'yes' && [child, parent].includes(id)),
    )
    const isLost = (id = ''): boolean => this.lostGroups.has(id) && !revived.some(([each]) => each === id)
    return [
      ...revived.map(([child, label]): Statement => ({
        child,
        proposal: { type: 'add', text: { label }, heading: true },
      })),
      ...distinct.flatMap((statement): Statement[] => {
        const { child, parent, betterParent, comment } = statement
        if (!isLost(child) && !isLost(parent)) return [statement]
        return isLost(child)
          ? []
          : [
              {
                child,
                parent: betterParent ?? atTheTop,
                answer: betterParent === undefined ? undefined : 'yes',
                comment,
              },
            ]
      }),
    ]
  }

  /** A child's rows name all the parents that it is to have. */
  moves(rows: SheetRow[]): Statement[] {
    const { hierarchy } = this
    const unread = new Set<ConceptId>()
    const listed = rows.flatMap((row) => {
      const child = row.parent ? this.concept(row, row.concept) : undefined
      if (child === undefined) return []
      const parent = this.parent(row, row.parent)
      if (parent === undefined) unread.add(child)
      return parent === undefined ? [] : { child, parent, row }
    })
    return [...groupBy(listed, ({ child }) => child)].flatMap(([child, own]) => {
      const statements = own.flatMap(({ parent, row }): Statement[] => {
        const status = columnKey(row.status)
        // A row of an exported draft that nobody touched decides nothing.
        if (status === 'proposed' && hierarchy.link(child, parent)) return []
        const relation = (['kind', 'part', 'topic'] as Relation[]).find(
          (each) => each === columnKey(row.relation),
        )
        return [
          {
            child,
            parent,
            answer: status === 'rejected' ? 'no' : 'yes',
            relation,
            comment: row.comment || undefined,
            binding: true,
          },
        ]
      })
      const betterParent = statements.find(({ answer }) => answer === 'yes')?.parent
      if (betterParent === undefined || unread.has(child)) return statements
      const left = hierarchy
        .parentLinks(child)
        .filter(({ parent }) => !own.some((each) => each.parent === parent))
      return [...statements, ...left.map(({ parent }) => ({ child, parent, betterParent, binding: true }))]
    })
  }

  private answer(row: SheetRow, crossIsYes: boolean): Statement | undefined {
    const [childEnd, parentEnd] = endsOf(row.reference)
    // The question still has the labels as they were written, whatever has been renamed since.
    const isAsWritten = (end: End | undefined, name: string): end is End =>
      end !== undefined &&
      (!name || (row.question ? row.question.includes(`“${name}”`) : this.names.fits(name, end.id)))
    const isReferred = isAsWritten(childEnd, row.concept)
    // Some type the better parent over the present one.
    const isOvertyped = isReferred && parentEnd !== undefined && !isAsWritten(parentEnd, row.parent)
    const better = blanks.test(row.betterParent) ? (isOvertyped ? row.parent : '') : row.betterParent
    if (blanks.test(row.answer) && !better && !row.comment) return undefined

    const child = this.end(row, row.concept, isReferred ? childEnd : undefined)
    if (child === undefined) return undefined
    const parent =
      parentEnd || row.parent ? this.end(row, row.parent, isReferred ? parentEnd : undefined) : atTheTop
    if (parent === undefined) return undefined

    const comments = [row.comment]
    let answer = answerOf(row.answer)
    if (/^x$/i.test(row.answer)) answer = better ? 'no' : crossIsYes ? 'yes' : undefined
    if (!answer && !blanks.test(row.answer)) {
      const why = /^x$/i.test(row.answer) ? 'could be a tick or a cross' : 'is not Yes, No or Unsure'
      this.unclear.push(
        `${row.place}: “${row.answer}” ${why}, so “${this.lostGroups.get(child) ?? this.hierarchy.label(child)}” counts as unsure.`,
      )
      comments.unshift(`Answered “${row.answer}”.`)
      answer = 'unsure'
    }
    let betterParent = better ? this.parent(row, better) : undefined
    if (better && betterParent === undefined) comments.unshift(`Suggests “${better}” as the parent.`)
    if (betterParent === parent && answer !== 'no') [answer, betterParent] = [answer ?? 'yes', undefined]
    // A yes with another parent, or a no with the same, is of two minds.
    const isTorn =
      betterParent === undefined
        ? better && answer === undefined
        : answer === 'yes' || betterParent === parent
    return {
      child,
      parent,
      answer: isTorn ? 'unsure' : answer,
      betterParent,
      comment: comments.filter(Boolean).join(' ') || undefined,
    }
  }

  private end(row: SheetRow, name: string, end: End | undefined): ConceptId | undefined {
    if (end && this.hierarchy.hasUsed(end.id)) return end.id
    if (!end?.isGroup || !name || 'id' in this.names.find(name)) return this.concept(row, name)
    // The drafter has since dropped the group, which the reviewer judged all the same.
    this.lostGroups.set(end.id, name)
    return end.id
  }

  private parent(row: SheetRow, name: string): ConceptId | undefined {
    const isTop = topWords.test(name) && !('id' in this.names.find(name))
    return isTop ? atTheTop : this.concept(row, name)
  }

  private concept({ place }: SheetRow, name: string): ConceptId | undefined {
    const found = name ? this.names.find(name) : { problem: 'it names no concept' }
    if ('problem' in found) return void this.unclear.push(`${place}: ${found.problem}.`)
    if (found.guess) this.notes.push(`${place}: “${name}” was read as “${this.hierarchy.label(found.id)}”.`)
    return found.id
  }
}
