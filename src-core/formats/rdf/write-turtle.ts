import { groupBy } from '../../order'
import { writableIri } from '../iri'
import { writtenLanguage } from '../metadata'
import { blankLabel, nested, type Node, type Property } from './nodes'
import { Spelling } from './spelling'
import { fullIri, isBlank, isText, type Triple, type Value } from './triple'

/** What stands between the terms of a block. */
export interface TurtleLayout {
  afterSubject: string
  semicolon: string
  /** Absent if a property is repeated for each of its values. */
  comma?: string
  end: string
  /** `a`, or `rdf:type`. */
  typeWord: string
}

export const usualLayout: TurtleLayout = {
  afterSubject: ' ',
  semicolon: ';\n    ',
  comma: ', ',
  end: '.',
  typeWord: 'a',
}

const escapes: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' }

export function turtleSpelling(): Spelling {
  return new Spelling((iri) => `<${writableIri(iri)}>`)
}

export function turtleString(text: string): string {
  const escape = (mark: string): string =>
    escapes[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `"${text.replace(/["\\\p{Cc}]/gu, escape)}"`
}

export class TurtlePrinter {
  constructor(
    private readonly spelling: Spelling,
    private readonly layout: TurtleLayout,
  ) {}

  block({ subject, isAnonymous, properties }: Node): string {
    const { afterSubject, semicolon, end } = this.layout
    const start = isAnonymous ? '[]' : this.value({ value: subject })
    return start + afterSubject + this.properties(properties, semicolon) + end
  }

  property(name: string): string {
    return name === 'rdf:type' ? this.layout.typeWord : this.spelling.of(fullIri(name))
  }

  object({ triple, node, list }: Property): string {
    if (list) return `( ${list.map((member) => this.object(member)).join(' ')} )`
    return node ? `[ ${this.properties(node.properties, ' ; ')} ]` : this.value(triple)
  }

  value(term: Value): string {
    const { value, language, datatype } = term
    if (!isText(term)) return isBlank(value) ? `_:${blankLabel(value)}` : this.spelling.of(value)
    if (language) return `${turtleString(value)}@${writtenLanguage(language)}`
    // N-Triples, which has no "a", has no bare booleans either.
    if (datatype === 'xsd:boolean' && /^(true|false)$/.test(value) && !this.layout.typeWord.startsWith('<'))
      return value
    return turtleString(value) + (datatype ? `^^${this.spelling.of(fullIri(datatype))}` : '')
  }

  private properties(properties: Property[], semicolon: string): string {
    const { comma } = this.layout
    const groups = comma
      ? [...groupBy(properties, ({ triple }) => triple.property).values()]
      : properties.map((property) => [property])
    const objects = (group: Property[]): string => group.map((each) => this.object(each)).join(comma)
    return groups
      .map((group) => `${this.property(group[0].triple.property)} ${objects(group)}`)
      .join(semicolon)
  }
}

export function writeTurtle(triples: Triple[], prefixes: Map<string, string>): string {
  const printer = new TurtlePrinter(turtleSpelling().offer(prefixes), usualLayout)
  const header = [...prefixes].map(([prefix, iri]) => `@prefix ${prefix}: <${writableIri(iri)}>.\n`)
  return [header.join(''), ...nested(triples).map((node) => `${printer.block(node)}\n`)].join('\n')
}
