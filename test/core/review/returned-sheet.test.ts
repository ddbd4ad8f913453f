import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { askedIn, sheetOf } from '@core/review/questions'
import { readReturnedSheet } from '@core/review/read-sheet'
import { readReturns } from '@core/review/returns'
import { writeReviewSheet } from '@core/review/write-sheet'
import { changesBetween } from '@core/taxonomy/changes-between'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { rankingOf } from '../../support/curation'
import { MemoryProject } from '../../support/memory-project'
import { draft, sheet, takeIn } from '../../support/returns'
import { linesOf, sketch } from '../../support/sketch'

describe('a returned sheet', () => {
  test('is read as people type it, and what is not clear is listed', async () => {
    const { lines, asked, returns } = takeIn(
      new MemoryProject(draft()),
      await sheet('ann.csv', [
        ['Leeks', 'vegetable', 'y'],
        ['apple', 'fruit', 'YES!'],
        ['carrot', 'fruit', 'No ', 'vegetabel'],
        ['lemon', 'fruit', 'x'],
        ['tomato', 'vegetable', 'no', 'berry'],
        ['quince', 'fruit', 'yes'],
      ]),
    )
    expect(lines).toEqual(
      expect.arrayContaining([
        'apple < fruit',
        'leek < vegetable',
        'carrot < vegetable',
        'carrot <x fruit',
        'lemon <? fruit',
        'tomato <x vegetable',
      ]),
    )
    expect(asked).toEqual(['lemon: unsure'])
    expect(returns[0].notes).toEqual(['Row 4: “vegetabel” was read as “vegetable”.'])
    expect(returns[0].unclear).toEqual([
      'Row 5: “x” could be a tick or a cross, so “lemon” counts as unsure.',
      'Row 6: no concept is called “berry”.',
      'Row 7: no concept is called “quince”.',
    ])
  })

  test('has ticks where an x stands beside noes alone', async () => {
    const returned = await sheet('ann.csv', [
      ['apple', 'fruit', 'x'],
      ['carrot', 'fruit', 'no'],
    ])
    expect(takeIn(new MemoryProject(draft()), returned).lines).toContain('apple < fruit')
  })

  test('takes no short word or number for a misspelling of another', async () => {
    const project = new MemoryProject(sketch(['x <? hepatitis B', 'y <? type 10001']))
    const { returns } = takeIn(
      project,
      await sheet('ann.csv', [
        ['y', 'type 10001', 'no', 'hepatitis C'],
        ['x', 'hepatitis B', 'no', 'type 10002'],
      ]),
    )
    expect(returns[0].unclear).toHaveLength(2)
  })

  test('that is blank, as it was written, says nothing, and quotes only on request', async () => {
    const { hierarchy } = new MemoryProject(draft())
    const explain = () => ({ reasons: ['A reason.'], sentences: [{ text: 'A secret.', source: 'a.txt' }] })
    const written = (quotes) =>
      sheetOf(hierarchy, askedIn(hierarchy, { kind: 'branch', concept: 'fruit' }), explain, quotes)
    expect([false, true].map((quotes) => JSON.stringify(written(quotes)).includes('secret'))).toEqual([
      false,
      true,
    ])
    const bytes = await writeReviewSheet({ ...written(false), reviewer: 'Ann' })
    const read = await readReturnedSheet({
      name: 'r.xlsx',
      chunks: async function* () {
        yield bytes
      },
    })
    expect(read).toMatchObject({ kind: 'sheet', reviewer: 'Ann', notes: [] })
    expect(read.rows.map(({ concept }) => concept)).toEqual(['apple', 'carrot', 'lemon'])
    expect(readReturns(hierarchy, [{ file: 'r.xlsx', ...read }], new Set())[0].statements).toEqual([])
  })

  describe('about a proposed group', () => {
    const grouped = () =>
      sketch(['apple <? g', 'leek <? g', 'plum'], {
        g: { label: 'Food & drink', status: 'proposed', heading: true },
      })
    const { hierarchy } = new MemoryProject(grouped())
    const { questions } = sheetOf(
      hierarchy,
      askedIn(hierarchy, { kind: 'branch', concept: 'g' }),
      () => undefined,
      false,
    )
    const answered = (...answers) =>
      sheet(
        'ann.csv',
        questions.map(({ question, concept, parentLabel, reference }, at) => [
          question,
          concept,
          parentLabel,
          reference,
          answers[at],
        ]),
        ['Question', 'Concept', 'Parent', 'Reference', 'Answer'],
      )

    test('still says yes after the group was renamed', async () => {
      const project = new MemoryProject(grouped())
      project.edit({ type: 'describe', concept: 'g', text: { label: 'Groceries' } })
      const { lines, asked } = takeIn(project, await answered('yes', 'yes'))
      expect([lines, asked]).toEqual([['apple < Groceries', 'leek < Groceries'], []])
    })

    test('brings back one that the drafter has dropped', async () => {
      const project = new MemoryProject(sketch(['apple <? plum', 'leek']))
      const returned = await answered('yes', '')
      expect(takeIn(project, returned).lines).toEqual(['apple < Food & drink'])
      expect(takeIn(project, returned).changed).toBe(false)
    })

    test('keeps a disputed concept from being re-ranked', async () => {
      const project = new MemoryProject(grouped())
      takeIn(project, await answered('unsure', ''))
      for (const seed of [1, 2, 4, 5])
        project.rerank(rankingChanges(project.hierarchy, rankingOf(project.hierarchy, seed)))
      expect(project.hierarchy.parentLinks('apple')).toMatchObject([{ parent: 'g' }])
    })
  })

  test('without its column of answers is refused, and not taken for moves', async () => {
    await expect(
      sheet('a.csv', [['q', 'apple', 'fruit']], ['Question', 'Concept', 'Parent']),
    ).rejects.toThrow('“Answer”')
  })

  test('changes nothing the second time, and one undo takes it back', async () => {
    const project = new MemoryProject(draft())
    const returned = await sheet('ann.csv', [
      ['apple', 'fruit', 'yes'],
      ['lemon', 'fruit', '?', '', 'Sour'],
    ])
    takeIn(project, returned)
    expect(takeIn(project, returned).changed).toBe(false)
    project.travel('undo')
    expect(changesBetween(draft(), project.hierarchy.toTaxonomy())).toEqual([])
  })

  test('does not silence another of the same name', async () => {
    const [yes, no] = await Promise.all(
      ['yes', 'no'].map((answer) => sheet('review.csv', [['apple', 'fruit', answer]])),
    )
    expect(takeIn(new MemoryProject(draft()), yes, no).asked).toEqual(['apple: reviewers'])
  })

  test('does not overrule the curator, though a table of moves does', async () => {
    const against = await sheet('ann.csv', [['fruit', 'food', 'no', 'vegetable']])
    expect(takeIn(new MemoryProject(draft()), against).asked).toEqual(['fruit: curator'])
    const { lines, asked } = takeIn(
      new MemoryProject(draft()),
      await sheet(
        'moves.csv',
        [
          ['fruit', 'vegetable'],
          ['food', 'apple'],
        ],
        ['child', 'parent'],
      ),
    )
    expect(lines).toContain('fruit < vegetable')
    expect(lines).not.toContain('fruit < food')
    expect([lines.includes('food < apple'), asked]).toEqual([true, []])
  })
})

test('the order of imports does not matter, be they taken in together or one by one', async () => {
  const links = draft().links.filter(({ status }) => status === 'proposed')
  const opinions = fc.array(
    fc.tuple(
      fc.constantFrom('', 'yes', 'yes', 'no', 'unsure'),
      fc.constantFrom('', '', '', 'food', 'fruit', 'vegetable', 'top'),
    ),
    {
      minLength: links.length,
      maxLength: links.length,
    },
  )
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(opinions, opinions, opinions),
      fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      async (all, order) => {
        const files = await Promise.all(
          all.map((own, at) =>
            sheet(
              `${at}.csv`,
              links.map(({ child, parent }, row) => [child, parent, ...own[row]]),
            ),
          ),
        )
        const [together, oneByOne] = [[files], order.map((at) => [files[at]])].map((imports) => {
          const project = new MemoryProject(draft())
          const { disputes } = imports.map((each) => takeIn(project, ...each)).at(-1)
          const asked = disputes.map(({ concept }) => concept)
          // The curator's last word is the same in both.
          for (const concept of asked) project.edit({ type: 'makeTop', concept })
          return {
            asked,
            lines: linesOf(project.hierarchy.toTaxonomy()).filter((line) => !line.includes('<x')),
          }
        })
        expect(oneByOne).toEqual(together)
      },
    ),
    { seed: 19, numRuns: 200 },
  )
})
