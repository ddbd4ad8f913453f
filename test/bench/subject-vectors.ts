/** Writes the vectors of resources/headings.tsv and subjects.tsv for each of the hub's encoders. Run it after changing either; an argument names a cache folder. */
import { writeFileSync } from 'node:fs'
import { loadSubjectTable } from '@core/drafting/groups/subject-table'
import { encodeSubjects, subjectVectorsResource } from '@core/drafting/groups/subjects'
import { encoderNames } from '@core/meaning/catalogue'
import { openEncoder } from '@core/meaning/encoder'
import { hostContext } from '../support/host'

async function main(): Promise<void> {
  const context = hostContext({ threads: 1, cacheFolder: process.argv[2] })
  const headings = await loadSubjectTable(context)
  for (const name of encoderNames) {
    const encoder = await openEncoder(context, name, 'full')
    writeFileSync(`resources/${subjectVectorsResource(encoder.id)}`, await encodeSubjects(headings, encoder))
  }
}

void main()
