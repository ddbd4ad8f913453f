import { extractText, getDocumentProxy } from 'unpdf'
import { InputError } from '../../input-error'
import { readWhole } from '../../io/bytes'
import type { ByteSource } from '../../io/file'
import type { Cache } from '../../runtime/context'
import { searchable } from '../blocks'
import type { Document } from '../document'
import { emptyDocument } from '../fields'
import { checkExpansion } from './pdf-expansion'
import { unwrapped } from './plain-text'

const referencesHeading = /^(?:[\dIVX]+\.? )?(?:references|bibliography|literature cited|works cited)$/gim

interface PdfText {
  pages: string[]
  title: string
}

export async function readPdf(source: ByteSource, cache?: Cache): Promise<Document> {
  const bytes = await readWhole(source)
  const key = `pdf ${cache?.digest(searchable(bytes).toString('latin1'))}`
  const cached = (await cache?.get(key)) as PdfText | undefined
  const { pages, title } = cached ?? (await extract(source.name, bytes))
  if (!cached) await cache?.put(key, { pages, title })
  // Typesetters join "fi" and its like into one character.
  const text = withoutRunningHeads(pages).replace(/[\ufb00-\ufb06]/g, (ligature) =>
    ligature.normalize('NFKC'),
  )
  if (!text.trim()) {
    throw new InputError(`${source.name} has no text, only pictures. Run text recognition (OCR) on it first.`)
  }
  const references = [...text.matchAll(referencesHeading)].at(-1)?.index ?? 0
  const body = unwrapped(references > text.length / 2 ? text.slice(0, references) : text)
  // The stored title is often a file name or a template's. A real one is on the first page too.
  const firstPage = pages[0].replace(/\s+/g, ' ').toLowerCase()
  return { ...emptyDocument(), title: firstPage.includes(title.toLowerCase()) ? title : '', text: body }
}

async function extract(file: string, bytes: Uint8Array): Promise<PdfText> {
  checkExpansion(file, bytes)
  try {
    const pdf = await getDocumentProxy(bytes, { verbosity: 0, isEvalSupported: false })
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
