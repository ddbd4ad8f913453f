import { exportFormatNames, exportFormats, type ExportFormat } from '@core/formats/catalogue'
import { extensionOf } from '@core/io/file-name'
import { describeUnreviewed } from '@core/formats/unreviewed'
import type { Metadata } from '@core/taxonomy/model'
import { app } from '../state/app.svelte'
import { chooseSaveTarget } from '../state/files'
import type { JobRun } from '../state/job-run.svelte'
import { notify } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'

export interface ExportChoices {
  format: ExportFormat
  metadata: Metadata
  acceptedOnly: boolean
}

/** Asks where to save, and writes. Answers whether a file was written; `run` shows why not. */
export async function exportProject(session: Session, choices: ExportChoices, run: JobRun): Promise<boolean> {
  const { metadata, acceptedOnly } = choices
  // The settings are kept even if the export is not, so that nothing typed is lost.
  await session.update({ metadata })
  const target = await chooseSaveTarget(session, exportFormats[choices.format].extensions[0])
  if (!target) return false
  const format = formatForName(target.name, choices.format)
  const written = await run.run('exportTaxonomy', {
    taxonomy: session.taxonomy(),
    target,
    format,
    acceptedOnly,
  })
  if (!written) return false
  await session.markPublished()
  const summary = `Exported ${target.name} as ${exportFormats[format].name}`
  const lines = written.unreviewed > 0 ? [describeUnreviewed(written.unreviewed, acceptedOnly)] : []
  const notice = [`${summary}.`, ...lines].join(' ')
  if (written.notes.length === 0) notify(notice)
  else {
    app.report = { title: summary, lines: [...lines, ...written.notes] }
    notify(`${notice} The format could not hold everything.`, {
      label: 'Details',
      run: () => (app.screen = 'curate'),
    })
  }
  return true
}

/** An extension typed in the save dialog has the last word, since other tools go by it. */
function formatForName(name: string, chosen: ExportFormat): ExportFormat {
  const fitting = exportFormatNames.filter((format) =>
    exportFormats[format].extensions.includes(extensionOf(name)),
  )
  if (fitting.length === 0 || fitting.includes(chosen)) return chosen
  return fitting.find((format) => exportFormats[format].family === exportFormats[chosen].family) ?? fitting[0]
}
