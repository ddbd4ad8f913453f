import { blankNamer, type Statement, type Value } from '../rdf/triple'
import { abbreviate, expand, type Curie } from '../vocabulary'
import type { AxiomListener, AxiomPlace, Expression } from './expression'

const entityTypes = new Map<string, Curie>([
  ['Class', 'owl:Class'],
  ['Datatype', 'rdfs:Datatype'],
  ['ObjectProperty', 'owl:ObjectProperty'],
  ['DataProperty', 'owl:DatatypeProperty'],
  ['AnnotationProperty', 'owl:AnnotationProperty'],
  ['NamedIndividual', 'owl:NamedIndividual'],
])

/** Axioms that link each operand to the next. With more than two, the disjoint ones need a node of a type. */
const linking: [names: RegExp, property: Curie, typeOfMany?: Curie][] = [
  [/^SubClassOf$/, 'rdfs:subClassOf'],
  [/^(EquivalentClasses|DatatypeDefinition)$/, 'owl:equivalentClass'],
  [/^DisjointClasses$/, 'owl:disjointWith', 'owl:AllDisjointClasses'],
  [/^Sub(Object|Data|Annotation)PropertyOf$/, 'rdfs:subPropertyOf'],
  [/^Equivalent(Object|Data)Properties$/, 'owl:equivalentProperty'],
  [/^Disjoint(Object|Data)Properties$/, 'owl:propertyDisjointWith', 'owl:AllDisjointProperties'],
  [/^InverseObjectProperties$/, 'owl:inverseOf'],
  [/^(Object|Data|Annotation)PropertyDomain$/, 'rdfs:domain'],
  [/^(Object|Data|Annotation)PropertyRange$/, 'rdfs:range'],
  [/^SameIndividual$/, 'owl:sameAs'],
  [/^DifferentIndividuals$/, 'owl:differentFrom', 'owl:AllDifferent'],
]

const characteristic =
  /^((?:Inverse)?Functional|(?:Ir)?[Rr]eflexive|A?[Ss]ymmetric|Transitive)(?:Object|Data)Property$/

type Part = [property: string, value: Expression | Expression[] | Value]

/** The W3C's "Mapping to RDF Graphs" for OWL 2, with annotations left on the triple that they annotate. */
export class AxiomTriples {
  private readonly nextBlank = blankNamer()

  constructor(private readonly listener: AxiomListener) {}

  ontology(iri?: string, version?: string): string {
    const subject = iri ?? `_:${this.nextBlank()}`
    this.state(subject, typed('owl:Ontology'))
    if (version) this.state(subject, ['owl:versionIRI', { value: version }])
    return subject
  }

  read(axiom: Expression, ontology: string): void {
    const { name } = axiom
    const { operands, annotations } = this.split(axiom)
    const [first, second, third] = operands
    const state = (subject: Expression | string, part: Part): void =>
      this.state(
        typeof subject === 'string' ? subject : this.valueOf(subject).value,
        part,
        axiom,
        annotations,
      )
    const apart = (...parts: Part[]): void => {
      const subject = this.blank(...parts).value
      for (const annotation of annotations ?? []) this.listener.onTriple({ subject, ...annotation }, {})
    }
    if (name.endsWith('Assertion')) {
      if (name === 'ClassAssertion') return state(second, ['rdf:type', first])
      if (name.startsWith('Negative')) {
        const target = name.includes('Data') ? 'owl:targetValue' : 'owl:targetIndividual'
        const type = typed('owl:NegativePropertyAssertion')
        return apart(
          type,
          ['owl:sourceIndividual', second],
          ['owl:assertionProperty', first],
          [target, third],
        )
      }
      if (first?.name === 'ObjectInverseOf') return state(third, [this.property(first.operands[0]), second])
      return state(second, [this.property(first), third])
    }
    if (name === 'Declaration' && entityTypes.has(first?.name))
      return state(first.operands[0], typed(entityTypes.get(first.name)!))
    if (name === 'Annotation') return state(ontology, [this.property(first), second])
    if (name === 'Import') return state(ontology, ['owl:imports', first])
    if (name === 'DisjointUnion') return state(first, ['owl:disjointUnionOf', operands.slice(1)])
    if (name === 'HasKey')
      return state(first, [
        'owl:hasKey',
        operands.slice(1).flatMap((key) => (key.name || key.term ? [key] : key.operands)),
      ])
    if (first?.name === 'ObjectPropertyChain')
      return state(second, ['owl:propertyChainAxiom', first.operands])
    const quality = characteristic.exec(name)?.[1]
    if (quality) return state(first, typed(`owl:${quality}Property`))
    const [, property, typeOfMany] = linking.find(([names]) => names.test(name)) ?? []
    if (!property) return this.listener.onOther(name)
    if (typeOfMany && operands.length > 2) return apart(typed(typeOfMany), ['owl:members', operands])
    if (operands.length < 2) throw new Error(`${name} lacks one of its parts.`)
    let subject = this.valueOf(first).value
    for (const operand of operands.slice(1)) {
      const value = this.valueOf(operand)
      // A chain of three or more cannot lose one link and stay.
      const place = { operand, axiom: operands.length === 2 ? axiom : undefined }
      this.listener.onTriple({ subject, property, ...value, annotations }, place)
      subject = value.value
    }
  }

  private split({ operands }: Expression): { operands: Expression[]; annotations?: Statement[] } {
    if (operands[0]?.name !== 'Annotation') return { operands }
    const annotations = operands
      .filter(({ name }) => name === 'Annotation')
      .map((annotation) => this.split(annotation))
      .map(({ operands: [property, value], annotations }) => ({
        property: this.property(property),
        ...this.valueOf(value),
        annotations,
      }))
    return { operands: operands.filter(({ name }) => name !== 'Annotation'), annotations }
  }

  private property(expression?: Expression): string {
    return abbreviate(this.valueOf(expression).value)
  }

  private state(
    subject: string,
    [property, object]: Part,
    axiom?: Expression,
    annotations?: Statement[],
  ): void {
    const place: AxiomPlace = { axiom }
    if (object && 'start' in object) place.operand = object
    const value = Array.isArray(object)
      ? this.list(object)
      : object && 'value' in object
        ? object
        : this.valueOf(object)
    this.listener.onTriple({ subject, property, ...value, annotations }, place)
  }

  private blank(...parts: Part[]): Value {
    const value = `_:${this.nextBlank()}`
    for (const part of parts) this.state(value, part)
    return { value }
  }

  private list(members: (Expression | Value)[]): Value {
    return members.reduceRight<Value>((rest, first) => this.blank(['rdf:first', first], ['rdf:rest', rest]), {
      value: expand('rdf:nil'),
    })
  }

  private valueOf(expression?: Expression): Value {
    if (!expression) throw new Error('an axiom lacks one of its parts.')
    if (expression.term) return expression.term
    const { name, operands } = expression
    const [first, second, third] = operands
    const [, sort, kind = ''] = /^(Object|Data)(.+)/.exec(name) ?? []
    const property = `owl:${kind.charAt(0).toLowerCase()}${kind.slice(1)}`
    const type = typed(sort === 'Object' ? 'owl:Class' : 'rdfs:Datatype')
    const restriction = (on: Expression, ...parts: Part[]): Value =>
      this.blank(typed('owl:Restriction'), ['owl:onProperty', on], ...parts)
    if (/^(Intersection|Union|One)Of$/.test(kind)) return this.blank(type, [property, operands])
    if (kind === 'ComplementOf')
      return this.blank(type, [sort === 'Object' ? property : 'owl:datatypeComplementOf', first])
    if (kind === 'InverseOf') return this.blank([property, first])
    if (/^((Some|All)ValuesFrom|HasValue)$/.test(kind)) return restriction(first, [property, second])
    if (kind === 'HasSelf')
      return restriction(first, [property, { value: 'true', language: '', datatype: 'xsd:boolean' }])
    if (/^(Min|Max|Exact)Cardinality$/.test(kind)) {
      const count = `${kind.slice(0, -11).replace('Exact', '')}${third ? 'Qualified' : ''}Cardinality`
      const filler: Part[] = third ? [[sort === 'Object' ? 'owl:onClass' : 'owl:onDataRange', third]] : []
      return restriction(second, [`owl:${count[0].toLowerCase()}${count.slice(1)}`, first], ...filler)
    }
    if (name !== 'DatatypeRestriction') throw new Error(`${name || 'a bracket'} is no part of OWL 2 here.`)
    const facets = operands.flatMap((facet, at) =>
      at % 2 ? [this.blank([this.property(facet), operands[at + 1]])] : [],
    )
    return this.blank(type, ['owl:onDatatype', first], ['owl:withRestrictions', this.list(facets)])
  }
}

function typed(type: Curie): Part {
  return ['rdf:type', { value: expand(type) }]
}
