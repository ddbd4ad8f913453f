import type { Concept, Link, Metadata, SynonymScope } from '../../taxonomy/model'
import type { ExportFormat } from '../catalogue'
import { normalLanguage } from '../metadata'
import { Notes } from '../notes'
import { checkLimit } from './limits'

export type TextRole = 'label' | 'synonym' | 'definition' | 'note'

export interface Text {
  role: TextRole
  value: string
  /** Empty when the file names none. */
  language: string
  /** Among rival labels or definitions, the lowest wins. */
  rank: number
  scope?: SynonymScope
}

/** Anything that the file speaks of, which may or may not turn out to be a concept. */
export interface Entry extends Pick<Concept, 'notation' | 'mappings' | 'order' | 'status' | 'heading'> {
  key: string
  declared?: boolean
  id?: string
  iri?: string
  texts: Text[]
  related?: string[]
  top?: boolean
  obsolete?: boolean
  /** Though obsolete, it is still a concept, even without a link. */
  stays?: boolean
  replacedBy?: string
}

/** What a reader finds in a file, in any order and under the file's own keys. `assemble` makes a taxonomy of it. */
export class Outline {
  readonly entries = new Map<string, Entry>()
  /** Their ends are keys. */
  readonly links: Link[] = []
  readonly metadata: Partial<Metadata> = {}
  readonly titles: Text[] = []
  /** The file's format, if we write it. */
  format?: ExportFormat
  /** The key of the ontology or scheme itself. */
  header?: string
  /** Whether a text that names no language has none, as in RDF, rather than the file's usual one. */
  keepsUntagged = false
  private declaredCount = 0

  constructor(readonly notes = new Notes()) {}

  entry(key: string): Entry {
    let entry = this.entries.get(key)
    if (!entry) this.entries.set(key, (entry = { key, texts: [] }))
    return entry
  }

  declare(key: string, iri?: string): Entry {
    const entry = this.entry(key)
    if (!entry.declared) checkLimit('concepts', ++this.declaredCount)
    entry.declared = true
    entry.iri ??= iri
    return entry
  }

  addText(key: string, role: TextRole, value: string, language = '', rank = 0, scope?: SynonymScope): void {
    if (!value) return
    this.entry(key).texts.push({ role, value, language: language && normalLanguage(language), rank, scope })
  }

  relate(key: string, other: string): void {
    ;(this.entry(key).related ??= []).push(other)
  }

  /** A link that carries no status was decided by whoever made the file. */
  link(child: string, parent: string, marks: Partial<Link> = {}): void {
    const { relation, ...rest } = marks
    this.links.push({
      child,
      parent,
      status: 'accepted',
      ...(!marks.status && { decided: 'import' }),
      ...(relation && relation !== 'kind' && { relation }),
      ...rest,
    })
  }
}
