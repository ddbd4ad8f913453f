import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { CheckName } from '@core/taxonomy/checks/finding'
import { planFixAll, runChecks } from '@core/taxonomy/checks/run-checks'
import type { Edit } from '@core/taxonomy/edit'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'
import { planEdit } from '@core/taxonomy/plan-edit'
import { chain, fan, sketch } from '../../support/sketch'

const found = (taxonomy: Taxonomy, name: CheckName) =>
  runChecks(taxonomy).filter(({ check }) => check === name)

function edited(taxonomy: Taxonomy, edit: Edit) {
  const hierarchy = new Hierarchy(taxonomy)
  hierarchy.apply(planEdit(hierarchy, edit).changes)
  return hierarchy.toTaxonomy()
}
const fixAll = (taxonomy: Taxonomy, check: CheckName) => edited(taxonomy, planFixAll(taxonomy, check))

test('a sound taxonomy has no findings', () => {
  const details = { b: { related: ['c'], synonyms: ['bee'] }, c: { related: ['b'] }, alone: { top: true } }
  expect(runChecks(sketch(['b < a', 'c < a', 'd < b', 'd < c', 'd <x a', 'alone'], details))).toEqual([])
})

const pair = ['b < a', 'c < a']
test.each<[CheckName, Taxonomy, string]>([
  [
    'unplaced',
    sketch(['b < a', 'c <x a'], { c: { documentCount: 0, candidates: [{ parent: 'b', probability: 0.2 }] } }),
    '“c” is unplaced: it occurs in no document.',
  ],
  [
    'redundant-link',
    sketch(['b < a', 'c < b', 'c < a']),
    'The link from “c” to “a” is redundant: “b” already leads there.',
  ],
  [
    'redundant-link',
    sketch(['b <? a', 'c < b', 'c < a']),
    'The link from “c” to “a” is redundant: “b” already leads there, though by an unreviewed link.',
  ],
  [
    'related-ancestor',
    sketch(['b < a', 'c <p b'], { a: { related: ['c'] }, c: { related: ['a'] } }),
    '“a” is both related to and above “c”.',
  ],
  [
    'related-ancestor',
    sketch(['b < a'], { a: { related: ['b'] }, b: { related: ['a'] } }),
    '“a” is both related to and above “b”.',
  ],
  [
    'duplicate-label',
    sketch(['b < a', 'c < b'], { b: { label: 'Sjögren' }, c: { label: 'Sjo\u0308gren' } }),
    '2 concepts have the duplicate label “Sjögren”: one under “a”, one under “Sjögren”.',
  ],
  [
    'duplicate-label',
    sketch(pair, {
      b: { translations: { de: { label: 'Blut' } } },
      c: { translations: { de: { label: 'Blut' } } },
    }),
    '2 concepts have the duplicate label “Blut” (de): “b”, “c”.',
  ],
  ['clashing-label', sketch(['AIDS < a', 'aids < a']), 'The labels “AIDS” and “aids” differ only in case.'],
  [
    'clashing-label',
    sketch(pair, { b: { synonyms: ['C'] } }),
    '“b” has the synonym “C”, which is the label of another concept.',
  ],
  [
    'clashing-label',
    sketch(pair, { b: { synonyms: ['x'] }, c: { synonyms: ['X'] } }),
    '“b” and “c” share the synonym “X” or “x”, but for its case.',
  ],
  ['clashing-label', sketch(pair, { b: { synonyms: ['b'] } }), '“b” has its own label as a synonym.'],
  [
    'empty-label',
    sketch(pair, { b: { label: ' \u200b', synonyms: ['bee'] } }),
    'The concept b under “a” has an empty label.',
  ],
  [
    'white-space',
    sketch(pair, { b: { label: ' red  blood\tcell', synonyms: ['R\u200bBC', 'fine'] } }),
    '“red blood cell” has stray white space in “␣red␣␣blood␣cell”, “R�BC”.',
  ],
  [
    'too-general',
    sketch(['b <? a', 'c <? b'], {
      a: { documentCount: 30 },
      b: { documentCount: 9 },
      c: { documentCount: 1500 },
    }),
    '“c” occurs in 1,500 documents, but its parent “b” and all else below that in at most 9.',
  ],
])('%s is reported, and each of its fixes mends it (%#)', (check, taxonomy, message) => {
  const findings = runChecks(taxonomy).filter(({ check }) => check !== 'missing-translation')
  expect(findings).toMatchObject([{ check, message }])
  expect(findings[0].fixes.length).toBeGreaterThan(0)
  for (const { edit } of findings[0].fixes) {
    expect(
      found(edited(taxonomy, edit), check).filter(({ concepts }) =>
        concepts.includes(findings[0].concepts[1] ?? findings[0].concepts[0]),
      ),
    ).toEqual([])
  }
})

test('a merge names its survivor: the concept with children, or the tidy label', () => {
  const [whale] = found(
    sketch(['Whale < Mammal', 'Bat < Mammal'], { Whale: { synonyms: ['Mammal'] } }),
    'clashing-label',
  )
  expect(whale.fixes[1]).toMatchObject({ label: 'Merge into “Mammal”', edit: { into: 'Mammal' } })
  const [crane] = found(sketch(pair, { b: { label: 'Crane ' }, c: { label: 'Crane' } }), 'duplicate-label')
  expect(crane.fixes[0]).toMatchObject({ label: 'Merge into “Crane”', edit: { into: 'c' } })
})

test('translations and definitions are missed only once the taxonomy has some', () => {
  const messages = (lines, check) =>
    found(sketch(lines, { n1: { definition: 'One.', translations: { de: { label: 'Eins' } } } }), check).map(
      ({ message }) => message,
    )
  expect(messages(fan(2), 'missing-translation')).toEqual([
    '“n0” has no label in: de.',
    '“n2” has no label in: de.',
  ])
  expect(messages(fan(2), 'missing-definition')).toEqual([
    '“n0” has no definition.',
    '“n2” has no definition.',
  ])
  expect([...messages(fan(30), 'missing-translation'), ...messages(fan(30), 'missing-definition')]).toEqual(
    [],
  )
})

test('what a reader mended is reported all the same', () => {
  const findings = runChecks(sketch(pair), { cycles: [['a', 'b'], ['c']], unlabelled: ['c'] })
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('“a” → “b” → “a” is a cycle'),
    '“c” is its own parent.',
    'The concept c under “a” has no label.',
  ])
})

test('a common concept under a rare heading is in its place when its siblings are common too', () => {
  const counts = {
    a: { documentCount: 2 },
    b: { documentCount: 900 },
    c: { documentCount: 1 },
    d: { documentCount: 300 },
  }
  expect(runChecks(sketch(['b <? a', 'c <? a', 'd < c'], counts))).toEqual([])
})

test('joiners that a script needs are not stray', () => {
  expect(runChecks(sketch(pair, { b: { label: 'می\u200cخواهم' } }))).toEqual([])
})

test('redundant links and related ancestors agree with a search of every path', () => {
  const link = fc.tuple(
    fc.nat(79),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom('<', '<', '<?', '<p', '<x'),
  )
  fc.assert(
    fc.property(fc.array(link, { maxLength: 260, size: 'max' }), (drawn) => {
      const lines = new Map(drawn.map(([at, gap, mark]) => [`${at} ${gap}`, `n${at + gap} ${mark} n${at}`]))
      const taxonomy = sketch([...lines.values()])
      for (const concept of taxonomy.concepts)
        concept.related = [`n${+concept.id.slice(1) - 5}`, `n${+concept.id.slice(1) + 5}`]
      const standing = taxonomy.links.filter(({ status }) => status !== 'rejected')
      const reachedFrom = (start: string, without?: object) => {
        const reached = new Set([`${start} kind`])
        for (const state of reached) {
          const [id, relation] = state.split(' ')
          for (const each of standing)
            if (each.child === id && each !== without)
              reached.add(`${each.parent} ${each.relation ?? relation}`)
        }
        return reached
      }
      const pairsOf = (check: CheckName) =>
        found(taxonomy, check)
          .map(({ concepts }) => `${concepts[0]} ${concepts[1]}`)
          .sort()
      expect(pairsOf('redundant-link')).toEqual(
        standing
          .filter((each) => reachedFrom(each.child, each).has(`${each.parent} ${each.relation ?? 'kind'}`))
          .map(({ child, parent }) => `${child} ${parent}`)
          .sort(),
      )
      expect(pairsOf('related-ancestor')).toEqual(
        taxonomy.concepts
          .filter(({ id, related }) =>
            ['kind', 'part'].some((relation) => reachedFrom(id).has(`${related![0]} ${relation}`)),
          )
          .map(({ id, related }) => `${id} ${related![0]}`)
          .sort(),
      )
    }),
    { seed: 1, numRuns: 25 },
  )
})

describe('fixing all', () => {
  test('removes redundant links, but no decision in favour of a guess', () => {
    const fixed = fixAll(
      sketch(['b < a', 'c < b', 'c < a', 'd < c', 'd < a', 'e <? b', 'e < a']),
      'redundant-link',
    )
    expect(fixed.links.map(({ child, parent }) => child + parent).sort()).toEqual([
      'ba',
      'cb',
      'dc',
      'ea',
      'eb',
    ])
  })

  test('takes several synonyms off one concept, and leaves one that differs in case', () => {
    const fixed = fixAll(
      sketch(['b < a', 'c < a', 'd < a'], { b: { synonyms: ['c', 'own', 'd', 'A'] } }),
      'clashing-label',
    )
    expect(fixed.concepts[0].synonyms).toEqual(['own', 'A'])
  })

  test('leaves homonyms alone', () => {
    const taxonomy = sketch(['a < Planet', 'b < Element', 'c < Planet', 'd < Planet'], {
      a: { label: 'Mercury' },
      b: { label: 'Mercury' },
      c: { label: 'Venus' },
      d: { label: 'Venus' },
    })
    const labels = fixAll(taxonomy, 'duplicate-label').concepts.map(({ label }) => label)
    expect(labels.sort()).toEqual(['Element', 'Mercury', 'Mercury', 'Planet', 'Venus'])
  })

  test('leaves a label that is repeated at two levels alone', () => {
    const taxonomy = sketch(['b < a', 'c < b', 'x < a', 'y < a'], { c: { label: 'a' }, y: { label: 'x' } })
    expect(
      found(fixAll(taxonomy, 'duplicate-label'), 'duplicate-label').map(({ concepts }) => concepts),
    ).toEqual([['a', 'c']])
  })
})

test('a chain 10,000 deep with a shortcut at every concept, and 40,000 children, are checked', () => {
  const shortcuts = Array.from({ length: 9999 }, (_, at) => `n${at + 2} < n${at >> 1}`)
  expect(runChecks(sketch([...chain(10_000), ...shortcuts]))).toHaveLength(9999)
  expect(runChecks(sketch([...fan(40_000), 'n1 < n2']))).toMatchObject([{ concepts: ['n1', 'n0', 'n2'] }])
})
