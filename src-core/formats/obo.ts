import type { PeekedSource } from '../io/bytes'
import { lineBatches } from '../io/text'
import { fileFault } from './import/fault'
import { Outline, type Entry } from './import/outline'
import { oboIri } from './iri'
import { isPartOf, namespaces } from './vocabulary'

const escapes: Record<string, string> = { n: '\n', t: '\t', W: ' ' }

type Clause = [tag: string, value: string]

/** The OBO flat file format, versions 1.0 to 1.4. */
export async function readObo(source: PeekedSource): Promise<Outline> {
  const reader = new OboReader()
  let stanza = { type: '', line: 1, clauses: [] as Clause[] }
  const finish = (): void => {
    if (stanza.type === '') return reader.readHeader(stanza.clauses)
    if (stanza.type !== 'term') return reader.outline.notes.skip(`[${stanza.type}]`)
    const id = stanza.clauses.find(([tag]) => tag === 'id')
    if (!id || !plain(id[1])) throw fileFault(source.name, 'this [Term] has no id.', stanza.line)
    reader.readTerm(plain(id[1]), stanza.clauses)
  }
  for await (const { firstLine, lines } of lineBatches(source)) {
    for (const [index, text] of lines.entries()) {
      const line = text.trim()
      if (line === '' || line.startsWith('!')) continue
      const type = /^\[(\w+)\]/.exec(line)?.[1]
      const colon = line.indexOf(':')
      if (type) {
        finish()
        stanza = { type: type.toLowerCase(), line: firstLine + index, clauses: [] }
      } else if (colon > 0) {
        stanza.clauses.push([line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim()])
      } else {
        reader.outline.notes.add('Lines left out because they have no tag', `line ${firstLine + index}`)
      }
    }
  }
  finish()
  return reader.outline
}

class OboReader {
  readonly outline = new Outline()
  private readonly idSpaces = new Map<string, string>()
  private ontology = 'ontology'

  readHeader(clauses: Clause[]): void {
    const { metadata, notes } = this.outline
    for (const [tag, value] of clauses) {
      const [first, second = ''] = plain(value).split(/\s+/)
      if (tag === 'idspace') this.idSpaces.set(first, second)
      else if (tag === 'import') notes.add('Imports, which are never fetched', first)
      else if (tag === 'ontology') {
        this.ontology = first
        metadata.title ??= first
        metadata.iri = first.includes('://') ? first : `${namespaces.obo}${first}.owl`
      } else if (tag === 'property_value' && /[:/]title$/.test(first)) metadata.title = quoted(value)
      else if (tag === 'property_value' && /[:/]license$/.test(first))
        metadata.licence = second.startsWith('"') ? quoted(value) : second
      else if (tag !== 'format-version') notes.skip(tag)
    }
  }

  readTerm(id: string, clauses: Clause[]): void {
    const iri = this.iriOf(id)
    const entry = this.outline.declare(iri, iri)
    for (const [tag, value] of clauses) this.readClause(entry, tag, value)
  }

  private readClause(entry: Entry, tag: string, value: string): void {
    const { outline } = this
    const { key } = entry
    switch (tag) {
      case 'id':
        return
      case 'name':
        return outline.addText(key, 'label', plain(value))
      case 'def':
        if (/" *\[[^\]]/.test(value)) outline.notes.skip('source of a definition')
        return outline.addText(key, 'definition', quoted(value))
      case 'comment':
        return outline.addText(key, 'note', plain(value))
      case 'synonym':
      case 'exact_synonym':
      case 'narrow_synonym':
      case 'broad_synonym':
      case 'related_synonym':
        if (!/" +EXACT/.test(value) && tag !== 'exact_synonym') outline.notes.skip('scope of a synonym')
        return outline.addText(key, 'synonym', quoted(value))
      case 'is_a':
        return outline.link(key, this.iriOf(plain(value)))
      case 'is_obsolete':
        entry.obsolete = plain(value).toLowerCase() === 'true'
        return
      case 'replaced_by':
        if (entry.replacedBy) return outline.notes.skip('second replacement')
        entry.replacedBy = this.iriOf(plain(value))
        return
      case 'relationship': {
        const [relation, target = ''] = plain(value).split(/\s+/)
        if (isPartOf(relation)) return outline.link(key, this.iriOf(target), { relation: 'part' })
        return outline.notes.skip(relation)
      }
      default:
        return outline.notes.skip(tag)
    }
  }

  private iriOf(reference: string): string {
    const [id] = reference.split('!')
    const colon = id.indexOf(':')
    if (colon < 0) return `${namespaces.obo}${this.ontology}#${id}`
    const idSpace = this.idSpaces.get(id.slice(0, colon))
    return idSpace ? idSpace + id.slice(colon + 1) : oboIri(id)
  }
}

/** Without the comment after " !" and the qualifiers in braces. A name may hold either mark in other ways. */
function plain(value: string): string {
  const qualifiers = value.search(/\s\{[\w:/.#-]{1,200}\s?=/)
  const comment = value.search(/\s!/)
  const ends = [qualifiers, comment].filter((index) => index >= 0)
  return unescaped(value.slice(0, Math.min(value.length, ...ends)).trim())
}

function quoted(value: string): string {
  const start = value.indexOf('"') + 1
  if (start === 0) return plain(value)
  let end = start
  while (end < value.length && value[end] !== '"') end += value[end] === '\\' ? 2 : 1
  return unescaped(value.slice(start, end))
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (_, mark: string) => escapes[mark] ?? mark)
}
