import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { deleteVersionCommit } from '@core/project/commits'
import { rowCount } from '@core/project/layers'
import { logSearch } from '@core/project/log-search'
import { readProjectFile, writeProjectFile } from '@core/project/project-file'
import type { Change } from '@core/taxonomy/change'
import { changesBetween } from '@core/taxonomy/changes-between'
import type { Taxonomy } from '@core/taxonomy/model'
import { MemoryProject } from '../../support/memory-project'
import { fan, linesOf, sketch } from '../../support/sketch'

const blood = sketch(['Cells <? Blood', 'Plasma <? Blood', 'Serum <? Cells'])
const lines = (project: MemoryProject) => linesOf(project.hierarchy.toTaxonomy())
const storedRows = ({ store }: MemoryProject) => rowCount([...store.stored.layers, ...store.recent])

/** A re-ranking that gives the first concepts new estimates. */
const estimates = ({ hierarchy }: MemoryProject, count: number, documentCount: number): Change[] =>
  [...hierarchy.concepts.keys()]
    .slice(0, count)
    .map((id) => ({ table: 'estimates', before: hierarchy.estimates.get(id), after: { id, documentCount } }))

describe('the log', () => {
  it('has who, when, the edit and its changes, and none of the drafter’s rows', async () => {
    const project = new MemoryProject(blood)
    const edit = { type: 'accept', child: 'Plasma', parent: 'Blood' } as const
    project.edit(edit)
    project.rerank(estimates(project, 4, 1))
    project.redraft(sketch(['Cells <? Plasma', 'Plasma < Blood', 'Serum <? Plasma']))
    const bytes = await writeProjectFile(project.store.archive())
    const { log } = await readProjectFile({
      name: 'blood.espalier',
      async *chunks() {
        yield bytes
      },
    })
    expect(log.map(({ how, changes }) => [how, changes?.length])).toEqual([
      ['import', undefined],
      ['single', 1],
      ['draft', undefined],
    ])
    expect(log[1]).toMatchObject({ by: 'ada', edit, changes: [{ after: { status: 'accepted' } }] })
    expect(new Set(log.map(({ id }) => id)).size).toBe(3)
    expect(log[2].at).toBeGreaterThan(log[1].at)
  })

  it('is searched by old names, and by the concepts of a bulk decision', () => {
    const project = new MemoryProject(blood)
    project.edit({ type: 'acceptSubtree', concept: 'Blood' })
    project.edit({ type: 'describe', concept: 'Serum', text: { label: 'Sérum sanguin' } })
    project.edit({ type: 'describe', concept: 'Serum', text: { label: 'Whey' } })
    project.edit({ type: 'move', child: 'Serum', from: 'Cells', to: 'Plasma' })
    project.edit({ type: 'makeTop', concept: 'Blood' })
    const search = logSearch(project.store.stored.log, project.hierarchy, ({ summary }) => summary)
    const found = (query: string) => search(query).map(({ edit }) => edit?.type)
    for (const name of ['serum sang', 'WHEY'])
      expect(found(name)).toEqual(['acceptSubtree', 'describe', 'describe', 'move'])
    expect(found('plasma')).toEqual(['acceptSubtree', 'move'])
    expect(found('')).toHaveLength(6)
  })
})

describe('undo and redo', () => {
  it('outlast restarts, and displace what the drafter proposed meanwhile', () => {
    const project = new MemoryProject(blood)
    project.edit({ type: 'accept', child: 'Plasma', parent: 'Blood' })
    project.edit({ type: 'reject', child: 'Serum', parent: 'Cells' })
    project.rerank([{ table: 'links', after: { child: 'Serum', parent: 'Plasma', status: 'proposed' } }])
    project.saveVersion()
    const decided = lines(project)
    for (const direction of ['undo', 'undo'] as const) {
      project.restart()
      project.travel(direction)
    }
    expect(lines(project)).toEqual(linesOf(blood))
    expect(project.travel('undo')).toBe(false)
    for (const direction of ['redo', 'redo'] as const) {
      project.restart()
      project.travel(direction)
    }
    expect(lines(project)).toEqual(decided)
    expect(project.store.stored.log.at(-1)!.summary).toBe('Redid: Rejected “Serum” under “Cells”')
  })

  it('leave a second proposal that was there before', () => {
    const twice = sketch(['Serum <? Cells', 'Serum <? Plasma'])
    const project = new MemoryProject(twice)
    project.edit({ type: 'accept', child: 'Serum', parent: 'Plasma' })
    project.restart()
    project.travel('undo')
    expect(lines(project)).toEqual(linesOf(twice))
  })

  it('reach back past a redraft, even after a restart, but not past the import', () => {
    const project = new MemoryProject(blood)
    project.edit({ type: 'accept', child: 'Plasma', parent: 'Blood' })
    project.redraft(sketch(['Cells <? Plasma', 'Plasma < Blood', 'Serum <? Plasma']))
    project.restart()
    project.travel('undo')
    expect(lines(project)).toEqual(['Cells <? Plasma', 'Plasma <? Blood', 'Serum <? Plasma'])
    expect(project.travel('undo')).toBe(false)
  })
})

describe('a version', () => {
  it('brings back every table, the settings and the threshold, and keeps its evidence', () => {
    const whole: Taxonomy = {
      ...blood,
      suggestions: [{ id: 'Clot', label: 'Clot', synonyms: [] }],
      estimates: [{ id: 'Serum', documentCount: 3 }],
      verdicts: [{ id: 'v', reviewer: 'bo', child: 'Serum' }],
    }
    const project = new MemoryProject(whole)
    project.commit({ project: { evidenceId: 'first' }, attachments: { first: Uint8Array.of(1) } })
    const { settings, entropyThreshold } = project.open.project
    const version = project.saveVersion()
    project.redraft(sketch(['Blood']), {
      settings: { ...settings, method: 'heymann' },
      entropyThreshold: 0.1,
      evidenceId: undefined,
    })
    project.restart()
    project.restore(version)
    expect(changesBetween(project.hierarchy.toTaxonomy(), whole)).toEqual([])
    expect(project.open.project).toMatchObject({ settings, entropyThreshold, evidenceId: 'first' })
    expect(project.store.stored.attachments).toEqual({ first: Uint8Array.of(1) })
    expect(project.versionTaxonomy(project.open.versions.at(-1)!).concepts).toHaveLength(1)
  })

  it('costs what changed, however often the drafter changed it', () => {
    const project = new MemoryProject(sketch(fan(5000)))
    const before = storedRows(project)
    for (let round = 0; round < 5; round++) {
      for (let again = 0; again < 30; again++) project.rerank(estimates(project, 100, round * 30 + again))
      project.saveVersion()
    }
    expect(storedRows(project) - before).toBeLessThanOrEqual(5 * 2 * 100)
  })

  it('and the present read back as they were, whatever was merged or deleted since', () => {
    const action = fc.oneof(
      fc.tuple(fc.constant('rerank'), fc.constantFrom(3, 900, 2500)),
      fc.tuple(fc.constantFrom('version', 'forget', 'restart', 'delete', 'restore'), fc.nat(2500)),
    )
    fc.assert(
      fc.property(fc.array(action, { minLength: 15, maxLength: 25 }), (actions) => {
        const project = new MemoryProject(sketch(fan(2500)))
        const saved = new Map<string, Taxonomy>()
        for (const [turn, [name, number]] of actions.entries()) {
          const version = project.open.versions[number % project.open.versions.length]
          const id = `n${number || 1}`
          if (name === 'rerank') project.rerank(estimates(project, number, turn))
          else if (name === 'version') saved.set(project.saveVersion().id, project.hierarchy.toTaxonomy())
          else if (name === 'restart') project.restart()
          else if (name === 'delete' && project.hierarchy.concepts.has(id))
            project.edit({ type: 'delete', concept: id })
          else if (name === 'forget' && version) project.commit(deleteVersionCommit(version))
          else if (name === 'restore' && version) project.restore(version)
        }
        saved.set('present', project.hierarchy.toTaxonomy())
        project.restart()
        expect(changesBetween(project.hierarchy.toTaxonomy(), saved.get('present')!)).toEqual([])
        for (const version of project.open.versions.filter(({ id }) => saved.has(id))) {
          expect(changesBetween(project.versionTaxonomy(version), saved.get(version.id)!)).toEqual([])
        }
      }),
      { seed: 14, numRuns: 6 },
    )
  })
})
