import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { choicesOf } from '@core/review/disputes'
import { reconcile } from '@core/review/reconcile'
import { changesBetween } from '@core/taxonomy/changes-between'
import { InputError } from '@core/input-error'
import { editOf, faultsOf, scripts, taxonomies } from '../../support/curation'
import { MemoryProject } from '../../support/memory-project'
import { draft, takeIn } from '../../support/returns'

/** A copy of the project, after a colleague's edits. */
function copy(start, curator, work) {
  const project = new MemoryProject(start)
  project.curator = curator
  work(project)
  const steps = project.store.stored.log
    .slice(1)
    .map(({ id, by, edit, changes }) => ({ id, by, type: edit?.type, changes }))
  return { file: `${curator}.espalier`, kind: 'project', taxonomy: project.hierarchy.toTaxonomy(), steps }
}

function attempt(work) {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
}

describe('a colleague’s project', () => {
  test('gives what their steps came to, and leaves the curator’s own work since', () => {
    const returned = copy(draft(), 'Cy', (project) => {
      project.edit({ type: 'reject', child: 'apple', parent: 'fruit' })
      project.travel('undo')
      project.edit({ type: 'addAbove', label: 'citrus', child: 'lemon', from: 'fruit' })
      project.edit({ type: 'move', child: 'carrot', from: 'fruit', to: 'vegetable' })
      project.edit({ type: 'describe', concept: 'leek', text: { label: 'Leek', definition: 'An allium.' } })
      project.edit({ type: 'delete', concept: 'tomato' })
    })
    const project = new MemoryProject(draft())
    project.edit({ type: 'describe', concept: 'leek', text: { note: 'Mine.' } })
    const { lines, asked, returns } = takeIn(project, returned)
    expect([returns[0].reviewer, asked]).toEqual(['Cy', []])
    expect(lines).toEqual([
      'Leek <? vegetable',
      'apple <? fruit',
      'carrot < vegetable',
      'fruit < food',
      'lemon < citrus',
      'vegetable < food',
    ])
    expect(project.hierarchy.concepts.get('leek')).toMatchObject({ definition: 'An allium.', note: 'Mine.' })
    expect(takeIn(project, returned).changed).toBe(false)
  })

  test('of any edits leaves a sound taxonomy, whichever way its questions are settled', () => {
    const types = [
      'accept',
      'reject',
      'move',
      'swap',
      'relate',
      'makeTop',
      'merge',
      'delete',
      'add',
      'describe',
      'group',
      'exclude',
    ]
    const worked = (start, name, script) =>
      copy(start, name, (project) =>
        script
          .slice(0, 6)
          .forEach((move, at) =>
            attempt(
              () =>
                project.hierarchy.concepts.size &&
                project.edit(editOf(project.hierarchy, move, `${name} ${at}`)),
            ),
          ),
      )
    fc.assert(
      fc.property(
        taxonomies,
        scripts(...types),
        scripts(...types),
        fc.nat(9),
        (start, first, second, pick) => {
          const files = [worked(start, 'Ann', first), worked(start, 'Bo', second)]
          const [project, reversed] = [new MemoryProject(start), new MemoryProject(start)]
          takeIn(project, ...files)
          takeIn(reversed, ...files.toReversed())
          expect(changesBetween(project.hierarchy.toTaxonomy(), reversed.hierarchy.toTaxonomy())).toEqual([])
          for (let dispute; ([dispute] = reconcile(project.hierarchy, []).disputes).length > 0;) {
            const choices = choicesOf(project.hierarchy, dispute)
            if (!attempt(() => project.edit(choices[pick % choices.length].edit)))
              expect(project.edit(choices.at(-1).edit)).toBe(true)
            expect(faultsOf(project.hierarchy)).toEqual([])
          }
        },
      ),
      { seed: 19, numRuns: 150 },
    )
  })
})
