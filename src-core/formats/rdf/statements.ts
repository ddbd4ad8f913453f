import { checkLimit } from '../import/limits'
import { Notes } from '../notes'
import { abbreviate } from '../vocabulary'
import { isUnderstood } from './properties'

export interface Statement {
  /** Abbreviated, if it is in one of our namespaces. */
  property: string
  value: string
  /** Only a text has one, though it may be empty. A node's value is an IRI, or begins with `_:`. */
  language?: string
}

export interface Subclass {
  child: string
  parent: string
  part: boolean
  marks: Statement[]
}

interface RdfTerm {
  termType: string
  value: string
  language?: string
}

/** What an ontology says, whatever its syntax. Statements that we have no use for are only counted. */
export class Statements {
  readonly bySubject = new Map<string, Statement[]>()
  /** From the syntaxes that give a link and its annotations in one piece. */
  readonly subclasses: Subclass[] = []
  readonly notes = new Notes()
  private readonly abbreviations = new Map<string, string>()
  private count = 0

  add(subject: string, property: string, value: string, language?: string): void {
    checkLimit('iriLength', Math.max(subject.length, property.length))
    if (!isUnderstood(property)) {
      // What blank nodes say is the inside of an expression, which is counted where it is used.
      if (!isBlank(subject) && property !== 'owl:versionIRI') this.notes.skip(property)
      return
    }
    if (language === undefined) checkLimit('iriLength', value.length)
    checkLimit('statements', ++this.count)
    const statements = this.bySubject.get(subject)
    if (statements) statements.push({ property, value, language })
    else this.bySubject.set(subject, [{ property, value, language }])
  }

  addTriple(subject: RdfTerm, { value: iri }: RdfTerm, object: RdfTerm): void {
    let property = this.abbreviations.get(iri)
    if (!property) this.abbreviations.set(iri, (property = abbreviate(iri)))
    this.add(
      nodeOf(subject),
      property,
      nodeOf(object),
      object.termType === 'Literal' ? object.language : undefined,
    )
  }

  addSubclass(child: string, parent: string, part: boolean, marks: Statement[] = []): void {
    this.subclasses.push({ child, parent, part, marks })
  }

  skipExpression(): void {
    this.notes.skip('class expression')
  }

  about(subject: string): Statement[] {
    return this.bySubject.get(subject) ?? []
  }

  value(subject: string, property: string): string | undefined {
    return this.about(subject).find((statement) => statement.property === property)?.value
  }
}

export function isBlank(node: string): boolean {
  return node.startsWith('_:')
}

function nodeOf({ termType, value }: RdfTerm): string {
  return termType === 'BlankNode' ? `_:${value}` : value
}
