import { textSource } from '@core/io/file'
import { writeDelimited } from '@core/io/write-delimited'
import { readReturnedSheet } from '@core/review/read-sheet'
import { reconcile } from '@core/review/reconcile'
import { newVerdicts, readReturns } from '@core/review/returns'
import { linesOf, sketch } from './sketch'

export const draft = () =>
  sketch([
    'apple <? fruit',
    'lemon <? fruit',
    'carrot <? fruit',
    'leek <? vegetable',
    'tomato <? vegetable',
    'fruit < food',
    'vegetable < food',
  ])
export const header = ['Concept', 'Parent', 'Answer', 'Better parent', 'Comment']

export async function sheet(file, rows, head = header) {
  const text = await writeDelimited([head, ...rows], 'csv')
  return { file, ...(await readReturnedSheet(textSource(file, text))) }
}

export function takeIn(project, ...files) {
  const returns = readReturns(project.hierarchy, files, new Set())
  const outcome = reconcile(project.hierarchy, newVerdicts(project.hierarchy, returns))
  const changed = project.edit(outcome.edit)
  const asked = outcome.disputes.map(({ concept, obstacle }) => `${concept}: ${obstacle}`)
  return { ...outcome, returns, changed, asked, lines: linesOf(project.hierarchy.toTaxonomy()) }
}
