import { fileFault } from '../import/fault'
import type { Notes } from '../notes'
import { blankNamer, fullIri, type Statement, type Triple, type Value } from '../rdf/triple'
import { abbreviate, expand, isPartOf, namespaces } from '../vocabulary'
import type { Span } from '../write-back/splices'
import { Identifiers } from './identifiers'
import { partsOf, quotedIn, stanzasOf, unescaped, type Clause, type Stanza } from './stanzas'
import { idTags, relationIdTags, relationTypes, synonymProperties, textTags } from './tags'

/** The lines that a triple stands for, and the part of the clause's value that is its own. */
export interface OboPlace {
  clauses?: Clause[]
  operand?: Span & { clause: Clause }
}

export interface OboListener {
  onTriple(triple: Triple, place: OboPlace): void
  onStanza?(stanza: Stanza, subject: string): void
}

/** The OBO flat file format, versions 1.0 to 1.4, read as the OWL that version 1.4 says it stands for. */
export function parseObo(text: string, file: string, notes: Notes, listener: OboListener): Identifiers {
  const reader = new OboReader(listener)
  let [line, counted] = [1, 0]
  const lineAt = (at: number): number => {
    if (at < counted) [line, counted] = [1, 0]
    line += text.slice(counted, at).match(/\r{0,2}\n|\r/g)?.length ?? 0
    counted = at
    return line
  }
  const onStray = (at: number): void =>
    notes.add('Lines left out because they have no tag', `line ${lineAt(at)}`)
  for (const stanza of stanzasOf(text, onStray)) {
    if (stanza.type === '') {
      // Relations stand last, but the terms before them need their IRIs.
      const first = text.search(/^[ \t]*\[Typedef\]/im)
      reader.readHeader(stanza, first < 0 ? [] : stanzasOf(text, undefined, first))
    } else if (!/^(term|typedef|instance)$/.test(stanza.type)) notes.skip(`[${stanza.type}]`)
    else if (valueIn(stanza, 'id')) reader.readStanza(stanza)
    else if (stanza.type === 'term') throw fileFault(file, 'this [Term] has no id.', lineAt(stanza.start))
  }
  return reader.ids
}

function valueIn({ clauses }: Stanza, wanted: string): string | undefined {
  const clause = clauses.find(({ tag }) => tag === wanted)
  return clause && unescaped(partsOf(clause).body)
}

const text = (value: string): Value => ({ value, language: '' })
const typed = (type: string): Statement => ({ property: 'rdf:type', value: fullIri(type) })
/** Some files leave out the space before a comment. */
const wordsOf = (body: string): string[] =>
  body
    .split(/(?<!\\)!/)[0]
    .split(/(?<!\\)\s+/)
    .map(unescaped)

class OboReader {
  readonly ids = new Identifiers()
  private readonly nextBlank = blankNamer()
  private readonly annotationRelations = new Set<string>()

  constructor(private readonly listener: OboListener) {}

  readHeader(header: Stanza, stanzas: Iterable<Stanza>): void {
    const { ids, listener } = this
    const name = valueIn(header, 'ontology')?.split(/\s/)[0]
    if (name) ids.ontology = name
    for (const { tag, value } of header.clauses) {
      const [prefix, idSpace] = tag === 'idspace' ? wordsOf(value) : []
      if (idSpace) ids.idSpaces.set(prefix, idSpace)
    }
    for (const stanza of stanzas) {
      const [id = '', xref = ''] =
        stanza.type === 'typedef' ? [valueIn(stanza, 'id'), valueIn(stanza, 'xref')] : []
      if (/^(BFO|RO):\d+$/.test(xref) && !id.includes(':') && isPartOf(id) === isPartOf(xref))
        ids.shorthands.set(id, ids.iriOf(xref))
      if (id && valueIn(stanza, 'is_metadata_tag') === 'true') this.annotationRelations.add(id)
    }
    const subject = !name
      ? `_:${this.nextBlank()}`
      : name.includes('://')
        ? name
        : `${namespaces.obo}${name}.owl`
    listener.onStanza?.(header, subject)
    this.state(subject, typed('owl:Ontology'))
    for (const clause of header.clauses) {
      const { body } = partsOf(clause)
      if (clause.tag === 'import')
        this.state(subject, { property: 'owl:imports', value: body }, { clauses: [clause] })
      else if (clause.tag === 'subsetdef' || clause.tag === 'synonymtypedef') {
        const node = ids.iriOf(wordsOf(body)[0])
        const isSubset = clause.tag === 'subsetdef'
        this.state(node, typed('owl:AnnotationProperty'))
        this.state(node, {
          property: 'rdfs:subPropertyOf',
          value: expand(isSubset ? 'oboInOwl:SubsetProperty' : 'oboInOwl:SynonymTypeProperty'),
        })
        this.state(node, {
          property: isSubset ? 'rdfs:comment' : 'rdfs:label',
          ...text(quotedIn(body)?.text ?? ''),
        })
      } else if (!/^(ontology|idspace|format-version)$/.test(clause.tag)) this.readClause(subject, clause, '')
    }
  }

  readStanza(stanza: Stanza): void {
    const id = valueIn(stanza, 'id')!
    const subject = this.ids.iriOf(wordsOf(id)[0])
    const relationType = this.annotationRelations.has(id) ? 'owl:AnnotationProperty' : 'owl:ObjectProperty'
    this.listener.onStanza?.(stanza, subject)
    this.state(
      subject,
      typed({ term: 'owl:Class', instance: 'owl:NamedIndividual' }[stanza.type] ?? relationType),
    )
    for (const clause of stanza.clauses) {
      if (!/^(id|intersection_of|union_of)$/.test(clause.tag)) this.readClause(subject, clause, stanza.type)
    }
    for (const [tag, property] of [
      ['intersection_of', 'owl:intersectionOf'],
      ['union_of', 'owl:unionOf'],
    ]) {
      const clauses = stanza.clauses.filter((clause) => clause.tag === tag)
      if (clauses.length === 0) continue
      const members = clauses
        .map((clause) => wordsOf(partsOf(clause).body))
        .map(([first, second]) => (second ? this.some(first, second) : this.ids.iriOf(first)))
      const value = this.blank(typed('owl:Class'), { property, value: this.list(members) })
      this.state(subject, { property: 'owl:equivalentClass', value }, { clauses })
    }
  }

  private readClause(subject: string, clause: Clause, type: string): void {
    const { ids } = this
    const { tag } = clause
    const { body, qualifiers } = partsOf(clause)
    const annotations: Statement[] = qualifiers.map(([name, value]) => ({
      property: name.includes(':') ? abbreviate(ids.iriOf(name)) : `oboInOwl:${name}`,
      ...text(value),
    }))
    const state = (property: string, value: Value, span?: Span): void => {
      const statement = { property, ...value, annotations: annotations.length > 0 ? annotations : undefined }
      this.state(subject, statement, { clauses: [clause], operand: span && { ...span, clause } })
    }
    const whole = { start: 0, end: body.length }
    if (textTags.has(tag)) return state(textTags.get(tag)!, text(unescaped(body)), whole)
    const quote = quotedIn(body)
    if (tag === 'def' || tag.endsWith('synonym')) {
      const [, marks = '', references = ''] = /^([^[]*)(?:\[(.*)\])?/.exec(quote?.rest ?? '')!
      const words = marks.split(/\s+/).filter(Boolean)
      const scope = synonymProperties.has(words[0]) ? words.shift()! : tag.split('_')[0].toUpperCase()
      if (words[0]) annotations.push({ property: 'oboInOwl:hasSynonymType', value: ids.iriOf(words[0]) })
      for (const [reference] of references.matchAll(/(?:"[^"]*"|\\.|[^,])+/g))
        if (reference.trim()) annotations.push(crossReference(reference))
      const property =
        tag === 'def' ? 'obo:IAO_0000115' : (synonymProperties.get(scope) ?? 'oboInOwl:hasRelatedSynonym')
      return state(
        property,
        text(quote?.text ?? unescaped(body)),
        quote ? { start: quote.start, end: quote.end } : whole,
      )
    }
    if (/^xref(_analog|_unknown)?$/.test(tag)) {
      const { property, value, annotations: described = [] } = crossReference(body)
      annotations.push(...described)
      return state(property, text(value))
    }
    if (tag === 'is_obsolete')
      return state('owl:deprecated', { ...text(body.toLowerCase()), datatype: 'xsd:boolean' }, whole)

    const [first, second = '', third] = wordsOf(body)
    const last = { start: body.search(/\S*$/), end: body.length }
    const isLink =
      type === 'term' && (tag === 'is_a' || (tag === 'relationship' && !this.annotationRelations.has(first)))
    const [relation, filler] = (qualifiers.length > 0 ? ['gci_relation', 'gci_filler'] : []).map(
      (name) => qualifiers.find(([own]) => own === name)?.[1],
    )
    if (isLink && relation && filler) {
      // The link holds only for the members that meet a condition, such as being part of one species.
      const condition = this.blank(typed('owl:Class'), {
        property: 'owl:intersectionOf',
        value: this.list([subject, this.some(relation, filler)]),
      })
      const value = tag === 'is_a' ? ids.iriOf(first) : this.some(first, second)
      const others = annotations.filter(({ property }) => !property.startsWith('oboInOwl:gci_'))
      return this.state(
        condition,
        { property: 'rdfs:subClassOf', value, annotations: others },
        { clauses: [clause] },
      )
    }
    if (isLink && tag === 'relationship')
      return state('rdfs:subClassOf', { value: this.some(first, second, { ...last, clause }) })
    if (tag === 'property_value' || tag === 'relationship') {
      const property = abbreviate(ids.iriOf(first))
      if (!quote && !third) return state(property, { value: ids.iriOf(second) }, last)
      const datatype = quote ? wordsOf(quote.rest)[0] : third
      const stated = datatype && datatype !== 'xsd:string' ? abbreviate(ids.iriOf(datatype)) : undefined
      return state(
        property,
        { ...text(quote?.text ?? second), datatype: stated },
        quote && { start: quote.start, end: quote.end },
      )
    }
    const idProperty =
      (type === 'typedef' && relationIdTags.get(tag)) ||
      (tag === 'instance_of' ? 'rdf:type' : idTags.get(tag))
    if (idProperty) return state(idProperty, { value: ids.iriOf(first) }, whole)
    if (relationTypes.has(tag) && body === 'true')
      return state('rdf:type', { value: fullIri(relationTypes.get(tag)!) })
    if (tag === 'transitive_over' || tag === 'holds_over_chain') {
      const chain = second ? [ids.iriOf(first), ids.iriOf(second)] : [subject, ids.iriOf(first)]
      return state('owl:propertyChainAxiom', { value: this.list(chain) })
    }
    state(
      tag === 'remark' ? 'rdfs:comment' : `oboInOwl:${tag.replace(/[^\w-]/g, '_')}`,
      text(unescaped(body)),
    )
  }

  private state(subject: string, statement: Statement, place: OboPlace = {}): void {
    this.listener.onTriple({ subject, ...statement }, place)
  }

  private blank(...statements: Statement[]): string {
    const node = `_:${this.nextBlank()}`
    for (const statement of statements) this.state(node, statement)
    return node
  }

  private some(relation: string, filler: string, operand?: OboPlace['operand']): string {
    const node = this.blank(typed('owl:Restriction'), {
      property: 'owl:onProperty',
      value: this.ids.iriOf(relation),
    })
    this.state(node, { property: 'owl:someValuesFrom', value: this.ids.iriOf(filler) }, { operand })
    return node
  }

  private list(members: string[]): string {
    const cell = (rest: string, first: string): string =>
      this.blank({ property: 'rdf:first', value: first }, { property: 'rdf:rest', value: rest })
    return members.reduceRight(cell, expand('rdf:nil'))
  }
}

function crossReference(written: string): Statement {
  const description = written.includes(' "') ? quotedIn(written) : undefined
  return {
    property: 'oboInOwl:hasDbXref',
    ...text(unescaped(written.slice(0, description?.start).trim())),
    ...(description && { annotations: [{ property: 'rdfs:label', ...text(description.text) }] }),
  }
}
