import { Notes } from '../notes'
import { ClausePrinter, compareClauses, compareTags } from '../obo/clauses'
import type { Identifiers } from '../obo/identifiers'
import { parseObo, type OboPlace } from '../obo/read-obo'
import { quoted, unquoted, type Stanza } from '../obo/stanzas'
import { Graph } from '../rdf/graph'
import { isBlank, isText, type Triple } from '../rdf/triple'
import { abbreviate } from '../vocabulary'
import { isUsual, sampleOf } from './layout'
import type { Patch } from './patch'
import type { SourceDocument } from './source-document'
import { Splices } from './splices'

interface OboSyntax {
  ids: Identifiers
  places: Map<Triple, OboPlace>
  stanzas: Map<string, Stanza>
}

export function oboDocument(text: string, file: string): SourceDocument {
  const triples: Triple[] = []
  const places = new Map<Triple, OboPlace>()
  const stanzas = new Map<string, Stanza>()
  const ids = parseObo(text, file, new Notes(), {
    onTriple(triple, place) {
      triples.push(triple)
      places.set(triple, place)
    },
    onStanza: (stanza, subject) => stanzas.set(subject, stanza),
  })
  return { triples, prefixes: ids.idSpaces, edit: (patch) => editObo(text, { ids, places, stanzas }, patch) }
}

function editObo(text: string, { ids, places, stanzas }: OboSyntax, patch: Patch): string {
  const splices = new Splices(text)
  const added = new Graph(patch.added())
  const terms = [...stanzas].filter(([, { type }]) => type === 'term')
  const links = sampleOf(terms).flatMap(([, { clauses }]) => clauses.filter(({ tag }) => tag === 'is_a'))
  const hasComments = links.length === 0 || isUsual(links, ({ value }) => value.includes('!'))
  const nameOf = (iri: string): string | undefined => {
    const [name] = patch.graph.about(iri, 'rdfs:label')
    return hasComments
      ? (added.value(iri, 'rdfs:label') ?? (patch.replaced.get(name) ?? name)?.value)
      : undefined
  }
  const printer = new ClausePrinter(ids, added, nameOf)

  for (const triple of patch.removed)
    for (const clause of places.get(triple)?.clauses ?? []) splices.cut(clause)
  for (const [triple, replacement] of patch.replaced) {
    const { start, end, clause } = places.get(triple)?.operand ?? {}
    if (!clause) continue
    const [before, old, after] = [
      clause.value.slice(0, start),
      clause.value.slice(start, end),
      clause.value.slice(end),
    ]
    const { value } = replacement
    const isQuoted = old.startsWith('"') && !/^(name|comment)$/.test(clause.tag)
    const rest = after.replace(/\s*!(?:[^"]*|[^}]*)$/, '')
    const written = isText(replacement)
      ? (isQuoted ? quoted(value) : unquoted(value)) + after
      : printer.id(value) + rest + (rest === after ? '' : printer.comment(value))
    splices.replace({ start: clause.end - clause.value.length, end: clause.end }, before + written)
  }

  const isSorted = isUsual(
    terms.slice(1).map(([iri], at) => terms[at][0] < iri),
    Boolean,
    0.9,
  )
  const [header] = stanzas.values()
  for (const [subject, triples] of added.bySubject) {
    const clauses = triples.flatMap((triple) => printer.clauses(triple)).sort(compareClauses)
    const stanza = stanzas.get(subject)
    if (stanza) {
      for (const { tag, line } of clauses) {
        const kin = stanza.clauses.filter((clause) => clause.tag === tag)
        const isBefore = (clause: { start: number; end: number }): boolean =>
          text.slice(clause.start, clause.end) < line
        const earlier = stanza.clauses.findLast((clause) => compareTags(clause.tag, tag) < 0)
        const before =
          stanza === header
            ? undefined
            : (kin.findLast(isBefore) ?? stanza.clauses[stanza.clauses.indexOf(kin[0]) - 1] ?? earlier)
        splices.insertBelow((before ?? stanza).end, line)
      }
    } else if (!isBlank(subject)) {
      const isTerm = abbreviate(added.value(subject, 'rdf:type') ?? '') === 'owl:Class'
      const before = isTerm
        ? ((isSorted ? terms.findLast(([iri]) => iri < subject) : undefined) ?? terms.at(-1))
        : undefined
      const lines = [
        isTerm ? '[Term]' : '[Typedef]',
        `id: ${printer.id(subject)}`,
        ...clauses.map(({ line }) => line),
      ]
      splices.insertBelow((before?.[1] ?? [...stanzas.values()].at(-1)!).end, `\n${lines.join('\n')}`)
    }
  }
  for (const [prefix, iri] of ids.undeclared) {
    const before = header.clauses.findLast(({ tag }) =>
      /^(format-version|default-namespace|idspace)$/.test(tag),
    )
    if (before) splices.insertBelow(before.end, `idspace: ${prefix} ${iri}`)
  }
  return splices.render()
}
