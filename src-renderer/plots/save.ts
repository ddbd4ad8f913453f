import type { Figure, ResultTable } from '@core/evaluation/report/model'
import { runJob } from '../state/jobs'
import { notify } from '../state/notices.svelte'

export async function saveFigure(figure: Figure): Promise<void> {
  const target = await window.espalier.chooseSaveTarget(`${figure.name}.svg`)
  if (!target) return
  await runJob('saveFigure', { figure, target })
  notify(`Saved ${target.name}.`)
}

export async function saveTable(table: ResultTable): Promise<void> {
  const target = await window.espalier.chooseSaveTarget(`${table.name}.csv`)
  if (!target) return
  await runJob('saveTable', { table, target })
  notify(`Saved ${target.name}.`)
}
