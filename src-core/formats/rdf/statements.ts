import { checkLimit } from '../import/limits'
import { Notes } from '../notes'
import { isUnderstood } from './properties'
import { isBlank, isText, type Triple } from './triple'

/** What an ontology says, whatever its syntax. Statements that a taxonomy has no use for are only counted. */
export class Statements {
  readonly bySubject = new Map<string, Triple[]>()
  readonly notes = new Notes()
  private count = 0

  add = (triple: Triple): void => {
    const { subject, property, value, annotations } = triple
    checkLimit('iriLength', Math.max(subject.length, property.length))
    if (annotations?.some((annotation) => !annotation.property.startsWith('espalier:')))
      this.notes.skip('annotation of an axiom')
    if (!isUnderstood(property)) {
      // What blank nodes say is the inside of an expression, which is counted where it is used.
      if (!isBlank(subject) && property !== 'owl:versionIRI') this.notes.skip(property)
      return
    }
    if (!isText(triple)) checkLimit('iriLength', value.length)
    checkLimit('statements', ++this.count)
    const statements = this.bySubject.get(subject)
    if (statements) statements.push(triple)
    else this.bySubject.set(subject, [triple])
  }

  about(subject: string): Triple[] {
    return this.bySubject.get(subject) ?? []
  }

  value(subject: string, property: string): string | undefined {
    return this.about(subject).find((statement) => statement.property === property)?.value
  }
}

/** What `Statements` and a whole `Graph` both answer. */
export type Lookup = Pick<Statements, 'about' | 'value'>
