import { groupBy } from '../../order'
import { noLanguage, type SynonymScope } from '../../taxonomy/model'
import type { TextRole } from '../import/outline'
import { oboProperties } from '../obo/write-obo'
import type { Graph } from '../rdf/graph'
import { scopeProperties, textRoles } from '../rdf/properties'
import { wordsOf } from '../rdf/read-annotations'
import { isText, type Triple, type Value } from '../rdf/triple'
import { commonest, isUsual, sampleOf } from './layout'

export type Dialect = 'skos' | 'owl' | 'obo'

const usualProperties: Record<TextRole, string> = {
  label: 'rdfs:label',
  synonym: 'skos:altLabel',
  definition: 'skos:definition',
  note: 'rdfs:comment',
}

/** How a file says things, learnt from what it says of its concepts. */
export class Habits {
  readonly sample: string[]
  private statements?: Map<string, Triple[]>
  private readonly learnt = new Map<string, unknown>()

  /** `language` is the taxonomy's. */
  constructor(
    readonly graph: Graph,
    readonly concepts: string[],
    readonly dialect: Dialect,
    readonly language: string,
  ) {
    this.sample = sampleOf(concepts)
  }

  /** The concepts' statements with a property. */
  uses(property: string): Triple[] {
    this.statements ??= groupBy(
      this.concepts.flatMap((node) => this.graph.about(node)),
      (triple) => triple.property,
    )
    return this.statements.get(property) ?? []
  }

  once<Answer>(question: string, learn: () => Answer): Answer {
    if (!this.learnt.has(question)) this.learnt.set(question, learn())
    return this.learnt.get(question) as Answer
  }

  /** A file that Espalier wrote afresh has marks on every link. */
  get marksEveryLink(): boolean {
    return this.once('marks', () =>
      this.graph.triples.some(
        ({ property, value }) => property === 'espalier:status' && value === 'accepted',
      ),
    )
  }

  /** The scope as the file can state it. */
  scope(scope?: SynonymScope): SynonymScope | undefined {
    if (this.dialect !== 'skos' || !scope || scope === 'hidden') return scope
    return this.uses(scopeProperties[scope]).length > 0 ? scope : undefined
  }

  /** More than one where the file says everything twice, as in both SKOS and SKOS-XL. */
  textProperties(role: TextRole, scope?: SynonymScope): string[] {
    return this.once(`${role} ${scope}`, () => {
      if (this.dialect === 'obo') return [scope ? scopeProperties[scope] : oboProperties[role]]
      const isPreferred = (property: string): number =>
        Number(this.dialect === 'skos' && property.endsWith(':prefLabel'))
      const rivals = [...textRoles]
        .filter(([, own]) => own.role === role && own.scope === scope)
        .map(([property]) => property)
      const most = Math.max(1, ...rivals.map((property) => this.uses(property).length))
      const used = rivals
        .filter((property) => this.uses(property).length >= most / 4)
        .sort((a, b) => isPreferred(b) - isPreferred(a))
      const first =
        (role === 'synonym' && used.find((property) => this.uses(property).length === most)) ||
        used[0] ||
        this.usualProperty(role, scope)
      return [first, ...used.filter((property) => property !== first && this.repeats(property, first))]
    })
  }

  /** Properties of the publisher's own that repeat the label. */
  get labelEchoes(): string[] {
    return this.once('echoes', () => {
      const [label] = this.textProperties('label')
      const others = new Set(
        this.sample
          .flatMap((node) => this.graph.about(node))
          .filter(isText)
          .map(({ property }) => property),
      )
      return [...others].filter(
        (property) =>
          !textRoles.has(property) &&
          !/notation|id(entifier)?$/i.test(property) &&
          this.repeats(property, label),
      )
    })
  }

  /** A text in the taxonomy's language has no tag where the file's texts have none. */
  text(property: string, value: string, language: string): Value {
    const { isUntagged, datatype } = this.once(`tag ${property}`, () => {
      const own =
        this.uses(property).length > 0 ? this.uses(property) : this.uses(this.textProperties('label')[0])
      const texts = sampleOf(own).flatMap((triple) => wordsOf(this.graph, triple))
      const untagged = texts.filter((text) => !text.language)
      const leading = texts.filter((text) => text.language === this.language.toLowerCase())
      return {
        isUntagged: untagged.length > leading.length,
        datatype: commonest(untagged.map((text) => text.datatype)),
      }
    })
    const hasNone =
      this.dialect === 'obo' || language === noLanguage || (isUntagged && language === this.language)
    const isKnown = datatype === 'xsd:string' || property === 'skos:notation'
    return hasNone
      ? { value, language: '', datatype: isKnown ? datatype : undefined }
      : { value, language: language.toLowerCase() }
  }

  private usualProperty(role: TextRole, scope?: SynonymScope): string {
    if (scope) return scopeProperties[scope]
    if (this.dialect === 'skos')
      return { ...usualProperties, label: 'skos:prefLabel', note: 'skos:note' }[role]
    const isOboStyle = this.sample.some(
      (node) =>
        node.includes('obolibrary.org') ||
        this.graph.about(node).some(({ property }) => property.startsWith('obo')),
    )
    return (isOboStyle ? oboProperties : usualProperties)[role]
  }

  /** Whether most statements with the original property have a twin with the other. */
  private repeats(property: string, original: string): boolean {
    const words = (triple: Triple): string[] => wordsOf(this.graph, triple).map(({ value }) => value)
    const hasTwin = (triple: Triple): boolean =>
      this.graph
        .about(triple.subject, property)
        .some((twin) => words(twin).some((text) => words(triple).includes(text)))
    return isUsual(sampleOf(this.uses(original)), hasTwin, 0.8)
  }
}
