import { compareText } from '../../order'
import type { Graph } from '../rdf/graph'
import { fullIri, hasBlankValue, isBlank, isText, type Statement } from '../rdf/triple'
import type { Identifiers } from './identifiers'
import { quoted, unquoted, word } from './stanzas'
import { idTags, relationIdTags, relationTypes, synonymProperties, tagFor, tagOrder, textTags } from './tags'
import { abbreviate, expand } from '../vocabulary'

export interface WrittenClause {
  tag: string
  line: string
}

export function compareTags(a: string, b: string): number {
  const rank = (tag: string): number =>
    tagOrder.includes(tag) ? tagOrder.indexOf(tag) : tagOrder.indexOf('is_a')
  return rank(a) - rank(b)
}

export function compareClauses(a: WrittenClause, b: WrittenClause): number {
  return compareTags(a.tag, b.tag) || compareText(a.line, b.line)
}

/** Writes statements as the lines of an OBO file. */
export class ClausePrinter {
  /** `graph` holds the insides of blank nodes. `nameOf` gives the comment after an ID, if it should have one. */
  constructor(
    private readonly ids: Identifiers,
    private readonly graph: Graph,
    private readonly nameOf: (iri: string) => string | undefined,
  ) {}

  id(iri: string): string {
    return word(this.ids.idOf(iri))
  }

  comment(iri: string): string {
    const name = this.nameOf(iri)
    return name ? ` ! ${name.replace(/\s+/g, ' ')}` : ''
  }

  /** None if the format has no way to say it. */
  clauses(statement: Statement): WrittenClause[] {
    const { property, value } = statement
    let annotations = statement.annotations ?? []
    const take = (wanted: string): Statement[] => {
      const taken = annotations.filter((each) => each.property === wanted)
      annotations = annotations.filter((each) => each.property !== wanted)
      return taken
    }
    const clause = (tag: string, body: string, named?: string): WrittenClause => ({
      tag,
      line: `${tag}: ${body}${this.qualifiers(annotations)}${named ? this.comment(named) : ''}`,
    })
    const references = (): string =>
      `[${take('oboInOwl:hasDbXref')
        .map((each) => word(each.value))
        .join(', ')}]`

    if (hasBlankValue(statement)) {
      const [tag, members] = this.membersOf(statement) ?? []
      const operands = members?.map((member) => this.operand(member))
      return tag && operands?.every(Boolean) ? operands.map((operand) => clause(tag, ...operand!)) : []
    }
    if (!isText(statement)) {
      const type = property === 'rdf:type' ? tagFor(relationTypes, abbreviate(value)) : undefined
      const tag = tagFor(idTags, property) ?? tagFor(relationIdTags, property)
      if (type) return [clause(type, 'true')]
      if (tag) return [clause(tag, this.id(value), /^(subset|replaced_by)$/.test(tag) ? undefined : value)]
      return property === 'rdf:type' ? [] : [clause('property_value', this.propertyValue(statement))]
    }
    const [tag, scope] = [tagFor(textTags, property), tagFor(synonymProperties, property)]
    if (tag) return [clause(tag, unquoted(value))]
    if (property === 'obo:IAO_0000115') return [clause('def', `${quoted(value)} ${references()}`)]
    if (scope) {
      const types = take('oboInOwl:hasSynonymType')
        .slice(0, 1)
        .map((type) => this.id(type.value))
      return [clause('synonym', [quoted(value), scope, ...types, references()].join(' '))]
    }
    if (property === 'oboInOwl:hasDbXref')
      return [
        clause(
          'xref',
          [
            word(value),
            ...take('rdfs:label')
              .slice(0, 1)
              .map((label) => quoted(label.value)),
          ].join(' '),
        ),
      ]
    if (property === 'owl:deprecated') return [clause('is_obsolete', value)]
    return [clause('property_value', this.propertyValue(statement))]
  }

  propertyValue(statement: Statement): string {
    const { property, value, datatype = 'xsd:string' } = statement
    const object = isText(statement) ? `${quoted(value)} ${this.id(fullIri(datatype))}` : this.id(value)
    return `${this.id(fullIri(property))} ${object}`
  }

  private membersOf({ property, value }: Statement): [tag: string, members: string[]] | undefined {
    if (property === 'rdfs:subClassOf') return ['relationship', [value]]
    const isUnion = !this.graph.value(value, 'owl:intersectionOf')
    const members = this.graph.members(
      this.graph.value(value, isUnion ? 'owl:unionOf' : 'owl:intersectionOf') ?? expand('rdf:nil'),
    )
    if (property !== 'owl:equivalentClass' || members.length < 2) return undefined
    if (isUnion && members.some(isBlank)) return undefined
    return [isUnion ? 'union_of' : 'intersection_of', members]
  }

  private operand(node: string): [body: string, named: string] | undefined {
    if (!isBlank(node)) return [this.id(node), node]
    const [relation, filler] = ['owl:onProperty', 'owl:someValuesFrom'].map((part) =>
      this.graph.value(node, part),
    )
    if (!relation || !filler || isBlank(relation) || isBlank(filler)) return undefined
    return [`${this.id(relation)} ${this.id(filler)}`, filler]
  }

  private qualifiers(annotations: Statement[]): string {
    const pairs = annotations.map(({ property, value }) => {
      const name = property.startsWith('oboInOwl:')
        ? property.slice('oboInOwl:'.length)
        : this.id(fullIri(property))
      return `${name}=${quoted(value)}`
    })
    return pairs.length > 0 ? ` {${pairs.join(', ')}}` : ''
  }
}
