import { unzipSync } from 'fflate'
import { extractText, getDocumentProxy } from 'unpdf'
import { InputError } from '../../input-error'
import { readWhole } from '../../io/bytes'
import type { ByteSource } from '../../io/file'
import { searchable } from '../blocks'
import { batchOfOne, countCut, type Batch } from '../chunk'
import { emptyDocument } from '../fields'
import type { ReadingContext } from '../read-chunks'
import { checkExpansion } from './pdf-expansion'
import { unwrapped } from './plain-text'

const referencesHeading = /^(?:[\dIVX]+\.? )?(?:references|bibliography|literature cited|works cited)$/gim
const appendixHeading =
  /^(?:Appendi(?:x|ces)|APPENDI(?:X|CES)|Annex|Supplementary (?:[Mm]aterials?|[Ii]nformation))(?: [A-Z\d]\b.{0,80})?$/m

interface PdfText {
  pages: string[]
  title: string
}

export async function readPdf(source: ByteSource, context: ReadingContext): Promise<Batch> {
  const { cache } = context
  const bytes = await readWhole(source)
  const key = `pdf ${cache?.digest(searchable(bytes).toString('latin1'))}`
  const cached = (await cache?.get(key)) as PdfText | undefined
  const { pages, title } = cached ?? (await extract(source.name, bytes, context))
  if (!cached) await cache?.put(key, { pages, title })
  // Typesetters join "fi" and its like into one character.
  const withoutHeads = withoutRunningHeads(pages)
  const text = withoutHeads.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
  if (!text.trim()) {
    throw new InputError(`${source.name} has no text, only pictures. Run text recognition (OCR) on it first.`)
  }
  const references = [...text.matchAll(referencesHeading)].at(-1)?.index ?? 0
  const hasReferences = references > text.length / 2
  const appendix = appendixHeading.exec(text.slice(references))?.index ?? text.length
  const body = unwrapped(hasReferences ? text.slice(0, references) + text.slice(references + appendix) : text)
  // The stored title is often a file name or a template's. A real one is on the first page too.
  const firstPage = pages[0].replace(/\s+/g, ' ').toLowerCase()
  const batch = batchOfOne(source.name, {
    ...emptyDocument(),
    title: firstPage.includes(title.toLowerCase()) ? title : '',
    text: body,
  })
  if (hasReferences) countCut(batch, 'A list of references')
  if (withoutHeads.length < pages.join('\n').length) countCut(batch, 'A running head')
  const blank = pages.filter((page) => !page.trim()).length
  if (blank > 0)
    batch.notes = [
      `No text was found on ${blank} of its ${pages.length} pages. Scanned pages need text recognition.`,
    ]
  return batch
}

/** Fonts for Chinese, Japanese and Korean may name one of Adobe's character maps instead of holding it. */
function characterMaps(context: ReadingContext): object {
  return class {
    async fetch({ name }: { name: string }): Promise<{ cMapData: Uint8Array; isCompressed: boolean }> {
      const entry = `${name}.bcmap`
      const maps = unzipSync(await context.resource('pdf-cmaps.zip'), {
        filter: (file) => file.name === entry,
      })
      if (!maps[entry]) throw new Error(`There is no character map ${name}.`)
      return { cMapData: maps[entry], isCompressed: true }
    }
  }
}

async function extract(file: string, bytes: Uint8Array, context: ReadingContext): Promise<PdfText> {
  checkExpansion(file, bytes)
  try {
    const pdf = await getDocumentProxy(bytes, {
      verbosity: 0,
      isEvalSupported: false,
      CMapReaderFactory: characterMaps(context),
    })
    try {
      const { info } = await pdf.getMetadata()
      const title = 'Title' in info && typeof info.Title === 'string' ? info.Title.trim() : ''
      return { pages: (await extractText(pdf)).text, title }
    } finally {
      await pdf.destroy()
    }
  } catch (error) {
    const locked = error instanceof Error && error.name === 'PasswordException'
    throw new InputError(
      `${file} ${locked ? 'is locked with a password' : 'is a damaged PDF'}, and cannot be read.`,
    )
  }
}

/** A line at the top or foot of most pages is the journal's name or a page number. */
function withoutRunningHeads(pages: string[]): string {
  const shape = (line: string): string => line.replace(/\d+/g, '').trim()
  const pageLines = pages.map((page) => page.split('\n'))
  const isEdge = (index: number, lines: string[]): boolean => index < 2 || index >= lines.length - 2
  const pagesWith = new Map<string, number>()
  for (const lines of pageLines) {
    const edges = new Set(lines.filter((_, index) => isEdge(index, lines)).map(shape))
    for (const edge of edges) pagesWith.set(edge, (pagesWith.get(edge) ?? 0) + 1)
  }
  const isRunning = (line: string): boolean => pagesWith.get(shape(line))! >= Math.max(3, pages.length / 3)
  return pageLines
    .flatMap((lines) =>
      lines.filter((line, index) => lines.length < 8 || !isEdge(index, lines) || !isRunning(line)),
    )
    .join('\n')
}
