import { InputError } from '../../input-error'
import { escapedXml, xmlText } from '../export/xml-text'
import { writtenLanguage } from '../metadata'
import type { Notes } from '../notes'
import { abbreviate, expand, namespaces } from '../vocabulary'
import { blankLabel, nested, type Node, type Property } from './nodes'
import { Spelling } from './spelling'
import { fullIri, isBlank, isText, type Triple } from './triple'

export interface XmlLayout {
  /** One step of indentation. */
  indent: string
  /** Whether a node's type is its tag, rather than a property of an `rdf:Description`. */
  typedNodes: boolean
}

export function xmlSpelling(): Spelling {
  return new Spelling(escapedXml)
}

export class RdfXmlPrinter {
  /** The declarations that the root must gain, for the names printed so far. */
  declarations = ''
  private readonly names = new Map<string, string | undefined>()

  constructor(
    private readonly prefixes: Map<string, string>,
    private readonly spelling: Spelling,
    private readonly layout: XmlLayout,
  ) {}

  /** `margin` is the indentation of the first line, which the caller writes. `language` is inherited. */
  node({ subject, isAnonymous, properties }: Node, margin: string, language = ''): string {
    const type = properties.find(({ triple }) => triple.property === 'rdf:type' && !isText(triple))
    const tag = this.layout.typedNodes && type && !isBlank(type.triple.value) && this.name(type.triple.value)
    const name = tag || this.rdf('Description')
    const inner = margin + this.layout.indent
    const children = properties
      .filter((property) => !tag || property !== type)
      .map((property) => `\n${inner}${this.property(property, inner, language)}`)
    const start = `<${name}${isAnonymous ? '' : this.reference('about', subject)}`
    return children.length > 0 ? `${start}>${children.join('')}\n${margin}</${name}>` : `${start}/>`
  }

  property({ triple, node, list }: Property, margin: string, inherited = ''): string {
    const { property, value, language, datatype } = triple
    const name = this.name(fullIri(property))
    if (!name) throw new InputError(`RDF/XML has no way to write the property ${property}. Choose Turtle.`)
    const inner = margin + this.layout.indent
    const around = (nodes: Node[], attributes = ''): string =>
      `<${name}${attributes}>${nodes.map((each) => `\n${inner}${this.node(each, inner, inherited)}`).join('')}\n${margin}</${name}>`
    if (node) return around([node])
    if (list?.every((member) => !member.list && !isText(member.triple))) {
      const members = list.map((member) => member.node ?? bare(member.triple.value))
      return around(members, ` ${this.rdf('parseType')}="Collection"`)
    }
    if (list) return around([firstCell(list)])
    if (language === undefined) return `<${name}${this.reference('resource', value)}/>`
    const tag =
      datatype || language === inherited ? '' : ` xml:lang="${escapedXml(writtenLanguage(language))}"`
    const type = datatype ? ` ${this.rdf('datatype')}="${this.spelling.of(fullIri(datatype))}"` : ''
    return `<${name}${tag}${type}>${escapedXml(value)}</${name}>`
  }

  private reference(attribute: string, node: string): string {
    if (isBlank(node)) return ` ${this.rdf('nodeID')}="${blankLabel(node)}"`
    return ` ${this.rdf(attribute)}="${this.spelling.of(node)}"`
  }

  /** An attribute takes no default namespace, so these always have a prefix. */
  private rdf(name: string): string {
    return this.name(namespaces.rdf + name)!
  }

  private name(iri: string): string | undefined {
    if (!this.names.has(iri)) {
      const local = /[\p{L}_][\p{L}\p{N}_.-]*$/u.exec(iri.slice(-200))?.[0]
      const prefix = local && this.prefixFor(iri.slice(0, -local.length))
      this.names.set(iri, local && (prefix ? `${prefix}:${local}` : local))
    }
    return this.names.get(iri)
  }

  private prefixFor(namespace: string): string {
    const declared = [...this.prefixes].filter(([, own]) => own === namespace).map(([prefix]) => prefix)
    const usable = declared.find(Boolean) ?? (namespace === namespaces.rdf ? undefined : declared[0])
    if (usable !== undefined) return usable
    let prefix = abbreviate(namespace) === namespace ? 'ns1' : abbreviate(namespace).slice(0, -1)
    for (let number = 1; this.prefixes.has(prefix); number++) prefix = `ns${number}`
    this.prefixes.set(prefix, namespace)
    this.declarations += `\n    xmlns:${prefix}="${escapedXml(namespace)}"`
    return prefix
  }
}

function bare(subject: string): Node {
  return { subject, isAnonymous: false, properties: [] }
}

/** A collection cannot hold texts, so such a list is spelt out cell by cell. */
function firstCell([first, ...list]: Property[]): Node {
  const triple = { subject: '', property: 'rdf:rest', value: expand('rdf:nil') }
  return {
    subject: '',
    isAnonymous: true,
    properties: [first, list.length > 0 ? { triple, list } : { triple }],
  }
}

export function writeRdfXml(triples: Triple[], prefixes: Map<string, string>, notes: Notes): string {
  const named = [...prefixes].filter(([prefix, iri]) => prefix && iri && !/^(xml|rdf$)/i.test(prefix))
  const declared = new Map([['rdf', namespaces.rdf], ...named])
  const header = [...declared].map(([prefix, iri]) => `\n    xmlns:${prefix}="${escapedXml(iri)}"`).join('')
  const printer = new RdfXmlPrinter(declared, xmlSpelling(), { indent: '  ', typedNodes: true })
  const writable = triples.map((triple) => {
    const value = xmlText(triple.value, notes)
    return value === triple.value ? triple : { ...triple, value }
  })
  const blocks = nested(writable).map((node) => `  ${printer.node(node, '  ')}\n`)
  return `<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF${header}${printer.declarations}>\n${blocks.join('')}</rdf:RDF>\n`
}
