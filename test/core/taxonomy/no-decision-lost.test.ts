// Whole sessions against a simple model of what the curator said.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { InputError } from '@core/input-error'
import { runJob } from '@core/jobs'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { workspace } from '../../support/cli'
import {
  editOf,
  editTypes,
  faultsOf,
  rankingOf,
  scripts,
  spelling,
  taxonomies,
  words,
} from '../../support/curation'
import { fileAt, hostContext } from '../../support/host'
import { MemoryProject } from '../../support/memory-project'

const pairs = (hierarchy, status) =>
  [...hierarchy.links()]
    .filter((link) => link.status === status)
    .map(({ child, parent }) => `${child}<${parent}`)
    .sort()
const named = (rows) =>
  [...rows.values()]
    .filter(({ status }) => !status)
    .map(({ id, label }) => `${id}=${label}`)
    .sort()

/** All that the curator has said, and nothing of the drafter's. */
const said = (hierarchy) => ({
  accepted: pairs(hierarchy, 'accepted'),
  // A group that the drafter takes back takes its rejections along.
  rejected: pairs(hierarchy, 'rejected').filter((pair) =>
    pair.split('<').every((id) => !hierarchy.concepts.get(id).status),
  ),
  concepts: named(hierarchy.concepts),
  suggestions: named(hierarchy.suggestions),
  retired: named(hierarchy.retired),
  tops: [...hierarchy.concepts.values()]
    .filter(({ top }) => top)
    .map(({ id }) => id)
    .sort(),
})

/**
 * For each accepted link, the links of which one must be accepted after the edit: itself, or where it is carried to.
 * None, if the edit names it.
 */
function dueAfter(hierarchy, edit) {
  const { type, child, concept, concepts, other, into, parent, from } = edit
  const parentsOf = (id) => hierarchy.parentLinks(id).map((link) => link.parent)
  const gone = { delete: [concept], dissolve: [concept], deleteAll: concepts, exclude: concepts }[type] ?? []
  const merged =
    { merge: [concept], applyThesaurus: [concept], mergeAll: concepts }[type]?.filter((id) => id !== into) ??
    []
  const leaving =
    { makeTop: [concept], addOutline: [concept], moveAll: concepts, group: concepts }[type] ?? []
  const above = (id) => (gone.includes(id) ? parentsOf(id).flatMap(above) : [id])
  const fates = ([lower, upper]) => {
    if ([...gone, ...merged, ...leaving].includes(lower)) return []
    if (gone.includes(upper)) return above(upper).map((each) => [lower, each])
    if (merged.includes(upper)) return lower === into ? [] : [[lower, into]]
    // What had moved up when the concept was excluded may go back below it.
    if (type === 'include') return [upper, ...concepts].map((each) => [lower, each])
    if (type === 'swap' && lower === parent) return [[child, upper]]
    if (['reject', 'unlink', 'swap', 'move', 'addAbove'].includes(type) && lower === child && upper === from)
      return []
    if (type === 'relate' && [concept, other].includes(lower) && [concept, other].includes(upper)) return []
    if (type === 'decideFamily' && upper === parent && edit.rejected.includes(lower)) return []
    if (type !== 'split' || (lower !== concept && upper !== concept)) return [[lower, upper]]
    const parts = edit.parts.map(({ label }) => label)
    return [[lower, upper], ...parts.map((part) => (upper === concept ? [lower, part] : [part, upper]))]
  }
  return pairs(hierarchy, 'accepted')
    .map((pair) => fates(pair.split('<')))
    .filter((links) => links.length > 0)
}

function checkEdit(project, edit) {
  const { hierarchy } = project
  const [before, due] = [said(hierarchy), dueAfter(hierarchy, edit)]
  try {
    if (!project.edit(edit)) return false
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    expect(said(hierarchy)).toEqual(before)
    return false
  }
  const idOf = (name) => [...hierarchy.concepts.values()].find(({ label }) => label === name)?.id ?? name
  const isAccepted = (ends) =>
    hierarchy.link(...ends.map((id) => (hierarchy.concepts.has(id) ? id : idOf(id))))?.status === 'accepted'
  expect(
    due.filter((links) => !links.some(isAccepted)),
    'accepted links that went',
  ).toEqual([])
  expect(
    pairs(hierarchy, 'proposed').filter((pair) => before.rejected.includes(pair)),
    'rejected links that returned',
  ).toEqual([])
  expect(said(hierarchy).retired, 'deleted terms that returned').toEqual(
    expect.arrayContaining(before.retired),
  )
  return true
}

/** Each word has one concept for good, however it is spelt, renamed, merged or deleted. */
function expectNoTwins({ concepts, suggestions, retired }) {
  const stems = [...concepts.values(), ...suggestions.values(), ...retired.values()].map(
    ({ label, formerLabels = [] }) => (formerLabels[0] ?? label).toLowerCase().replace(/s$/, ''),
  )
  expect(stems.filter((stem, at) => stems.indexOf(stem) !== at)).toEqual([])
}

const documents = words.map((word, at) =>
  JSON.stringify({ text: `${word} ${words[at >> 1]} ${words[at % 3]}` }),
)

test('no accepted link goes unless an edit names it, nothing deleted or rejected returns, and no concept is doubled', async () => {
  const corpus = {
    files: [{ file: fileAt(workspace({ 'corpus.jsonl': documents.join('\n') }).path('corpus.jsonl')) }],
  }
  const context = hostContext({ threads: 1 })
  const between = [
    'rerank',
    'rerank',
    'rerank',
    'rerank',
    'undo',
    'undo',
    'undo',
    'redo',
    'redo',
    'redraft',
    'save',
    'restore',
    'restart',
  ]

  await fc.assert(
    fc.asyncProperty(taxonomies, scripts(...editTypes, ...between), async (start, script) => {
      const project = new MemoryProject(start)
      const versions = []
      let states = { undo: [], redo: [] }
      for (const [at, move] of script.entries()) {
        const [type, a, b] = move
        const before = said(project.hierarchy)
        let expected = before
        if (project.hierarchy.concepts.size === 0) break
        if (type === 'rerank')
          project.rerank(rankingChanges(project.hierarchy, rankingOf(project.hierarchy, a)))
        else if (type === 'restart') project.restart()
        else if (type === 'save') versions.push([project.saveVersion(), before])
        else if (type === 'undo' || type === 'redo') {
          expect(project.travel(type)).toBe(states[type].length > 0)
          if (states[type].length > 0) states[type === 'undo' ? 'redo' : 'undo'].push(before)
          expected = states[type].pop() ?? before
        } else if (type === 'restore' || type === 'redraft') {
          const keep = project.hierarchy.toTaxonomy()
          const length = project.store.stored.log.length
          if (type === 'restore' && versions.length > 0) {
            const [version, state] = versions[a % versions.length]
            project.restore(version)
            expected = state
          } else if (
            type === 'redraft' &&
            keep.concepts.some(({ label, heading }) => words.includes(label) && !heading)
          ) {
            // The list that the project began with, in another spelling.
            const waiting = keep.suggestions.map(({ id }) => id)
            const terms = start.concepts
              .filter(({ id }) => !waiting.includes(id))
              .map(({ label }) => ({ label: spelling(label, b), synonyms: [] }))
            const settings = { ...defaultDraftSettings, method: 'heymann' }
            project.redraft((await runJob('draft', { corpus, terms, settings, keep }, context)).taxonomy)
            states.redo = []
          }
          if (project.store.stored.log.slice(length).some(({ endsUndo }) => endsUndo))
            states = { undo: [], redo: [] }
        } else {
          if (checkEdit(project, editOf(project.hierarchy, move, `new ${at}`)))
            states = { undo: [...states.undo, before], redo: [] }
          expected = said(project.hierarchy)
        }
        expect(said(project.hierarchy), `after ${type}`).toEqual(expected)
        expect(faultsOf(project.hierarchy)).toEqual([])
        expectNoTwins(project.hierarchy)
      }
    }),
    { seed: 20270104, numRuns: 400 },
  )
})
