import { join } from 'node:path'
import type { Report } from '@core/evaluation/report/model'
import { runJob } from '@core/jobs'
import { counted } from '@core/wording'
import { makeFolder, note, outputFile, terminalContext } from './terminal'

/** Writes each table as CSV and each figure as SVG into the folder, which is made if need be. */
export async function saveReport(folder: string, { tables, figures }: Report): Promise<void> {
  makeFolder(folder)
  const context = terminalContext()
  for (const table of tables) {
    await runJob('saveTable', { table, target: outputFile(join(folder, `${table.name}.csv`)) }, context)
  }
  for (const figure of figures) {
    await runJob('saveFigure', { figure, target: outputFile(join(folder, `${figure.name}.svg`)) }, context)
  }
  note(`Saved ${counted(tables.length, 'table')} and ${counted(figures.length, 'plot')} in ${folder}.`)
}
