import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '@core/input-error'
import { changesBetween } from '@core/taxonomy/changes-between'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { reviewAfter, reviewOf } from '@core/taxonomy/review-queue'
import { UndoHistory } from '@core/taxonomy/undo-history'
import { sketch } from '../../support/sketch'

const options = { seed: 20270102, numRuns: 500 }
const size = 7
const pick = fc.nat(99)

/** Links run from a higher number to a lower one, so there is no cycle to begin with. */
const taxonomies = fc
  .array(fc.tuple(pick, pick, fc.constantFrom('<', '<?', '<?', '<x', '<p')), { maxLength: 12 })
  .map((picks) => {
    const names = Array.from({ length: size }, (_, at) => `n${at}`)
    const links = new Map()
    for (const [a, b, mark] of picks) {
      const child = 1 + (a % (size - 1))
      links.set(`${child} ${b % child}`, `n${child} ${mark} n${b % child}`)
    }
    const candidates = names.map((parent) => ({ parent, probability: 1 / size }))
    const details = names.map((id) => [id, { candidates: candidates.filter(({ parent }) => parent !== id) }])
    const taxonomy = sketch([...names, ...links.values()], Object.fromEntries(details))
    return { ...taxonomy, links: taxonomy.links.map((link, at) => ({ ...link, confidence: at / 12 })) }
  })

const editTypes = [
  'accept',
  'reject',
  'move',
  'unlink',
  'swap',
  'relate',
  'unrelate',
  'makeTop',
  'merge',
  'delete',
  'add',
  'addAbove',
  'describe',
  'acceptSubtree',
  'acceptAbove',
]
const moves = (...types) =>
  fc.array(fc.tuple(fc.constantFrom(...types), pick, pick), { maxLength: 30, size: 'max' })

/** One object with the fields of every edit, so that any type can be drawn. */
function editOf(hierarchy, [type, a, b]) {
  const ids = [...hierarchy.concepts.keys()].sort()
  const [child, other] = [ids[a % ids.length], ids[b % ids.length]]
  const from = hierarchy.parentLinks(child)[0]?.parent
  const parent = ['accept', 'add'].includes(type) ? other : from
  const label = `new ${b % 3}`
  const text = { label, synonyms: [`also ${a}`] }
  return {
    type,
    child,
    concept: child,
    parent,
    from,
    to: other,
    other,
    into: other,
    label,
    text,
    confidence: a / 99,
    overrule: a > 50,
  }
}

/** A drafter's answer: any forest that closes no cycle with the accepted links. */
function rankingOf(hierarchy, seed) {
  const conceptIds = [...hierarchy.concepts.keys()].sort()
  const taxonomy = hierarchy.toTaxonomy()
  const forest = new Hierarchy({
    ...taxonomy,
    links: taxonomy.links.filter(({ status }) => status === 'accepted'),
  })
  const parent = Int32Array.from(conceptIds, (child, at) => {
    const index = (seed * (at + 3) + at * at) % conceptIds.length
    if (forest.parentLinks(child).length > 0 || forest.pathUp(conceptIds[index], child)) return -1
    forest.apply([{ table: 'links', after: { child, parent: conceptIds[index], status: 'proposed' } }])
    return index
  })
  const figure = new Float64Array(conceptIds.length).fill(seed / 100)
  const candidates = {
    candidateStarts: new Int32Array(conceptIds.length + 1),
    candidateParents: [],
    candidateProbabilities: [],
  }
  return { conceptIds, parent, confidence: figure, entropy: figure, similarity: figure, ...candidates }
}

function expectSound(hierarchy) {
  const faults = []
  for (const link of hierarchy.links()) {
    if (!hierarchy.concepts.has(link.child) || !hierarchy.concepts.has(link.parent))
      faults.push(['dangling', link])
    if (link.status !== 'rejected' && hierarchy.pathUp(link.parent, link.child)) faults.push(['cycle', link])
  }
  for (const { id, top, related = [] } of hierarchy.concepts.values()) {
    if (top && hierarchy.parentLinks(id).length > 0) faults.push(['top with a parent', id])
    if (hierarchy.retired.has(id)) faults.push(['retired and alive', id])
    if (related.some((other) => !hierarchy.concepts.get(other)?.related?.includes(id)))
      faults.push(['one-sided', id])
  }
  expect(faults).toEqual([])
}

/** Plays the moves, checking the taxonomy after each, and answers a way to undo and redo. */
function play(hierarchy, script) {
  const history = new UndoHistory()
  const travel = (direction) => {
    const step = history.plan(hierarchy, direction)
    if (!step) return false
    hierarchy.apply(step.changes)
    history.settle(direction, step)
    expectSound(hierarchy)
    return true
  }
  for (const move of script) {
    if (hierarchy.concepts.size === 0) break
    if (move[0] === 'undo' || move[0] === 'redo') travel(move[0])
    else if (move[0] === 'rerank') {
      const frozen = editOf(hierarchy, move).child
      const before = [decisionsIn(hierarchy), hierarchy.parentLinks(frozen)]
      const changes = rankingChanges(hierarchy, rankingOf(hierarchy, move[2]), { frozen })
      hierarchy.apply(changes)
      history.noteReranking(changes)
      expect(changesBetween(before[0], decisionsIn(hierarchy))).toEqual([])
      expect(new Set(hierarchy.parentLinks(frozen))).toEqual(new Set(before[1]))
    } else {
      try {
        const step = planEdit(hierarchy, editOf(hierarchy, move))
        hierarchy.apply(structuredClone(step.changes))
        history.record(step)
      } catch (error) {
        if (!(error instanceof InputError)) throw error
      }
    }
    expectSound(hierarchy)
  }
  return travel
}

function decisionsIn(hierarchy) {
  const { concepts, links, ...rest } = hierarchy.toTaxonomy()
  return {
    ...rest,
    concepts: concepts.map((concept) => ({ ...concept, candidates: undefined })),
    links: links.filter(({ status }) => status !== 'proposed'),
  }
}

test('any edits keep the taxonomy free of cycles, undo to where it began, and redo to where it ended', () => {
  fc.assert(
    fc.property(taxonomies, moves(...editTypes), (start, script) => {
      const hierarchy = new Hierarchy(start)
      const travel = play(hierarchy, script)
      const end = hierarchy.toTaxonomy()
      while (travel('undo'));
      expect(changesBetween(start, hierarchy.toTaxonomy())).toEqual([])
      while (travel('redo'));
      expect(changesBetween(end, hierarchy.toTaxonomy())).toEqual([])
    }),
    options,
  )
})

test('the queue, kept up edit by edit, is the one worked out afresh', () => {
  const outline = ({ queue, reviewed }) => [reviewed, queue.map(({ concept, link }) => [concept, link])]
  fc.assert(
    fc.property(taxonomies, moves(...editTypes), (start, script) => {
      const hierarchy = new Hierarchy(start)
      let review = reviewOf(hierarchy, 0.5)
      for (const move of script) {
        const before = hierarchy.toTaxonomy()
        play(hierarchy, [move])
        review = reviewAfter(review, changesBetween(before, hierarchy.toTaxonomy()), hierarchy, 0.5)
        expect(outline(review)).toEqual(outline(reviewOf(hierarchy, 0.5)))
      }
    }),
    { ...options, numRuns: 100 },
  )
})

test('with re-rankings in between, there is still no cycle, and undo takes back every decision', () => {
  const often = Array.from({ length: 3 }, () => ['rerank', 'rerank', 'undo', 'redo']).flat()
  fc.assert(
    fc.property(taxonomies, moves(...editTypes, ...often), (start, script) => {
      const hierarchy = new Hierarchy(start)
      const travel = play(hierarchy, script)
      while (travel('undo'));
      expect(changesBetween(decisionsIn(new Hierarchy(start)), decisionsIn(hierarchy))).toEqual([])
    }),
    options,
  )
})
