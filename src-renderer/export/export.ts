import {
  exportFormats,
  formatNames,
  writableFormats,
  type ExportFormat,
  type Origin,
} from '@core/formats/catalogue'
import { describeUnreviewed } from '@core/formats/unreviewed'
import { extensionOf } from '@core/io/file-name'
import type { ExportRequest } from '@core/jobs/formats/export-request'
import type { Change } from '@core/taxonomy/change'
import type { Metadata } from '@core/taxonomy/model'
import { documentIndexOf } from '../documents/document-index.svelte'
import { app } from '../state/app.svelte'
import { fileStem } from '../state/files'
import type { JobRun } from '../state/job-run.svelte'
import { notify } from '../state/notices.svelte'
import type { Session } from '../state/session.svelte'

export interface ExportChoices {
  format: ExportFormat
  metadata: Metadata
  acceptedOnly: boolean
  topicsAsSubclasses: boolean
}

/** The file that the project was opened from, if the project keeps it whole. */
export function keptOrigin({ project: { source } }: Session): Origin | undefined {
  return source?.attachment
    ? { name: source.name, format: formatNames.find((name) => name === source.format) }
    : undefined
}

export async function exportRequest(
  session: Session,
  { metadata, ...choices }: ExportChoices,
): Promise<ExportRequest> {
  const { source } = session.project
  const { concepts, links, retired, advice, estimates: all } = session.taxonomy()
  // Candidates are most of a draft, and only JSON holds them.
  const estimates = choices.format === 'json' ? all : all?.map(({ candidates, ...estimate }) => estimate)
  return {
    ...choices,
    taxonomy: { metadata, concepts, links, retired, estimates, advice },
    source: source && {
      name: source.name,
      format: formatNames.find((name) => name === source.format),
      content: source.attachment ? await session.attachment(source.attachment) : undefined,
    },
  }
}

/** Asks where to save, and writes. Answers whether a file was written; `run` shows why not. */
export async function exportProject(session: Session, choices: ExportChoices, run: JobRun): Promise<boolean> {
  const { metadata, acceptedOnly } = choices
  const origin = keptOrigin(session)
  const target = await window.espalier.chooseSaveTarget(suggestedName(session, choices.format))
  if (!target) return false
  const format = formatForName(target.name, choices.format, origin)
  const written = await run.run('exportTaxonomy', {
    ...(await exportRequest(session, { ...choices, format })),
    target,
    digests: session.project.source?.digests ?? [],
    documentTotals: format === 'html' ? documentTotals(session) : undefined,
  })
  if (!written) return false
  const { iris = {}, digest, notes } = written
  await session.commit(() => {
    const { source } = session.project
    const digests = digest && source && [...new Set([...source.digests, digest])]
    return {
      project: { metadata, ...(digests && { source: { ...source, digests } }) },
      // Nothing refers to the concepts of a web page.
      changes: format === 'html' ? [] : publishing(session, iris),
    }
  })
  const summary = `Exported ${target.name} as ${exportFormats[format].name}`
  const lines = written.unreviewed > 0 ? [describeUnreviewed(written.unreviewed, acceptedOnly)] : []
  const notice = [`${summary}.`, ...lines].join(' ')
  // The dialog has shown what the chosen format leaves out, but not what another would.
  if (notes.length === 0 || format === choices.format) notify(notice)
  else {
    app.report = { title: summary, lines: [...lines, ...notes] }
    notify(`${notice} The name asked for that format, and there are notes on it.`, {
      label: 'Details',
      run: () => (app.screen = 'curate'),
    })
  }
  return true
}

/** Others may now refer to every concept, so each keeps the IRI that the file gave it. */
function publishing({ hierarchy }: Session, iris: Record<string, string>): Change[] {
  return [...hierarchy.concepts.values()]
    .filter(({ id, published }) => !published || Object.hasOwn(iris, id))
    .map((before) => {
      const iri = Object.hasOwn(iris, before.id) && { iri: iris[before.id] }
      return { table: 'concepts', before, after: { ...before, ...iri, published: true } }
    })
}

function documentTotals(session: Session): Record<string, number> | undefined {
  const index = documentIndexOf(session)
  if (!index.rollUp) return undefined
  return Object.fromEntries([...session.hierarchy.concepts.keys()].map((id) => [id, index.count(id) ?? 0]))
}

/** The source's name only for the export that holds all of it. */
function suggestedName(session: Session, format: ExportFormat): string {
  const origin = keptOrigin(session)
  if (origin?.format === format) return origin.name
  const [stem, extension] = [fileStem(session), exportFormats[format].extensions[0]]
  const isSource = `${stem}.${extension}`.toLowerCase() === session.project.source?.name.toLowerCase()
  return `${stem}${isSource ? '-export' : ''}.${extension}`
}

/** An extension typed in the save dialog has the last word, since other tools go by it. */
function formatForName(name: string, chosen: ExportFormat, origin?: Origin): ExportFormat {
  const extension = extensionOf(name)
  if (chosen === origin?.format && extension === extensionOf(origin.name)) return chosen
  const fitting = writableFormats(origin).filter((format) =>
    exportFormats[format].extensions.includes(extension),
  )
  if (fitting.length === 0 || fitting.includes(chosen)) return chosen
  return fitting.find((format) => exportFormats[format].family === exportFormats[chosen].family) ?? fitting[0]
}
