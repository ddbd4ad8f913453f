import type { Corpus } from '../corpus/document'
import { readParcels, unpackParcel } from '../corpus/parcels'
import { joinReports, reportOnBatch, type FileReport, type ReadingReport } from '../corpus/report'
import type { JobContext } from '../jobs/context'
import { Counter, type CountSettings } from './counter'
import type { Counts } from './counts'
import type { TallyName } from './tallies'

export interface CountRequest<Name extends TallyName = TallyName> extends CountSettings<Name> {
  corpus: Corpus
}

export interface CorpusCounts<Name extends TallyName = TallyName> extends Counts<Name> {
  report: ReadingReport
}

/** Reads the corpus once and counts the terms in it. */
export async function countCorpus<Name extends TallyName = never>(
  { corpus, ...settings }: CountRequest<Name>,
  context: JobContext,
): Promise<CorpusCounts<Name>> {
  const counter = await Counter.create(settings)
  const report: ReadingReport = []
  if (corpus.sample) {
    const { sampleDocuments } = await import('../sample/instruments')
    for (const document of await sampleDocuments(context)) counter.add(document, 'WordNet')
  }
  for (const { file, columns } of corpus.files) {
    const reports: FileReport[] = []
    for await (const parcel of readParcels(context.open(file), { columns })) {
      const batch = await unpackParcel(parcel)
      for (const document of batch.documents) counter.add(document, parcel.file)
      reports.push(reportOnBatch(parcel.file, parcel.format, batch))
    }
    report.push(reports.reduce(joinReports))
  }
  return { ...counter.finish(), report }
}
