import { InputError } from '../../input-error'
import { recordTooLarge, type PeekedSource } from '../../io/bytes'
import { limits } from '../../io/limits'
import { textChunks } from '../../io/text'
import type { Role } from '../columns'
import { emptyDocument, setField } from '../fields'
import { addRecord, type Batch } from '../chunk'
import { tidyBatch } from '../tidy'
import { xmlParser } from '../../io/xml-parser'

const roles = new Map<string, Role>([
  ['title', 'title'],
  ['abstract', 'text'],
  ['keyword', 'tags'],
  ['year', 'year'],
  ['author', 'authors'],
  ['secondary-title', 'source'],
  ['electronic-resource-num', 'doi'],
])

export async function* readEndnoteXml(source: PeekedSource): AsyncGenerator<Batch> {
  let batch: Batch = { documents: [], skipped: [] }
  let record = { document: emptyDocument(), line: 1, position: 0 }
  let text = ''
  const parser = xmlParser(
    {},
    {
      onText: (piece) => (text += piece),
      onOpen({ name }) {
        if (name === 'record')
          record = { document: emptyDocument(), line: parser.line, position: parser.position }
        if (roles.has(name)) text = ''
      },
      onClose({ name }) {
        const role = roles.get(name)
        if (role) setField(record.document, role, text.trim(), false)
        if (name === 'record') addRecord(batch, source.name, record.line, record.document)
      },
      fault: (problem): Error =>
        new InputError(`${source.name}, line ${parser.line}: the XML is damaged: ${problem}`),
    },
  )
  for await (const chunk of textChunks(source)) {
    parser.write(chunk)
    if (parser.position - record.position > limits.recordBytes) throw recordTooLarge(source.name, record.line)
    yield tidyBatch(batch)
    batch = { documents: [], skipped: [] }
  }
  parser.close()
}
