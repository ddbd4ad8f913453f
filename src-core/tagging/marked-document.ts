import type { Document } from '../corpus/document'
import { Tagger, type Piece, type Tagging } from './tagger'

export interface MarkedDocument extends Omit<Document, 'title' | 'text' | 'tags'> {
  title: Piece[]
  text: Piece[]
  /** A piece each. */
  tags: Piece[]
  /** Whether the text goes on beyond what is given. */
  isCut: boolean
}

/** More than this would stall the window. */
const charactersShown = 100_000

/** Marks the mentions that count: those in the title and text, or else the keywords. */
export async function markDocument(document: Document, tagging: Tagging): Promise<MarkedDocument> {
  const tagger = await Tagger.create(tagging)
  const byTags = tagger.usesTags(document)
  const marked = (text: string): Piece[] => (byTags && text ? [{ text }] : tagger.pieces(text))
  return {
    ...document,
    title: marked(document.title),
    text: marked(document.text.slice(0, charactersShown)),
    tags: document.tags.map((text) => {
      const terms = byTags ? [...tagger.termsAmong([text])] : []
      return terms.length > 0 ? { text, terms } : { text }
    }),
    isCut: document.text.length > charactersShown,
  }
}
