import { InputError } from '../input-error'
import { peek } from '../io/bytes'
import type { ByteSource } from '../io/file'
import { readText } from '../io/text'
import type { ConceptId, Taxonomy } from '../taxonomy/model'
import { assemble } from './import/assemble'
import { repair } from './import/repair'
import { Notes } from './notes'

export interface ReadOptions {
  /** The language whose labels become the concepts' own. By default, the one that has the most. */
  language?: string
  onRead?: (storedBytes: number) => void
}

export interface ImportedTaxonomy {
  taxonomy: Taxonomy
  /** What could not be kept, in sentences. */
  notes: string[]
  /** The cycles that were broken. Each concept is a child of the next, and the last of the first. */
  cycles: ConceptId[][]
}

export async function readTaxonomy(source: ByteSource, options: ReadOptions = {}): Promise<ImportedTaxonomy> {
  const peeked = await peek(source, options.onRead)
  if (/\.json$/i.test(source.name)) {
    const notes = new Notes()
    const taxonomy = (await import('./json')).readJson(JSON.parse(await readText(peeked)))
    return { ...repair(taxonomy, notes), notes: notes.sentences() }
  }
  const outline = await (await import('./table/read-table')).readLinkTable(peeked)
  if (!outline) throw new InputError(`${source.name} has no columns called child and parent.`)
  return { ...repair(assemble(outline, options.language), outline.notes), notes: outline.notes.sentences() }
}
