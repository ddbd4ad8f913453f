import { linkSchema, type Link } from '../../taxonomy/model'
import type { Notes } from '../notes'
import { abbreviate, isPartOf } from '../vocabulary'
import { skosLinks } from './properties'
import { isBlank, type Statement, type Statements, type Subclass } from './statements'

/** The links stated with `rdfs:subClassOf` and with SKOS, each with the annotations on it. */
export function statedLinks(statements: Statements): { subclasses: Subclass[]; broader: Subclass[] } {
  const subclasses = new Map<string, Subclass>()
  const broader = new Map<string, Subclass>()
  const record = (subject: string, property: string, object: string, marks?: Statement[]): boolean => {
    const link = linkOf(statements, subject, property, object)
    if (!link) return false
    const isSkos = property !== 'rdfs:subClassOf'
    const links = isSkos ? broader : subclasses
    const key = `${link.child} ${link.parent} ${!isSkos && link.part}`
    const known = links.get(key)
    // An annotation without its triple asserts nothing, though the OWL API reads it as a link.
    if (marks) for (const mark of marks) known?.marks.push(mark)
    else if (known) known.part ||= link.part
    else links.set(key, link)
    return true
  }
  const axioms: string[] = []
  for (const [subject, about] of statements.bySubject) {
    for (const { property, value } of about) {
      if (property === 'owl:annotatedSource') axioms.push(subject)
      else if (property === 'rdfs:subClassOf' || skosLinks.has(property)) {
        if (!record(subject, property, value)) statements.skipExpression()
      }
    }
  }
  for (const axiom of new Set(axioms)) {
    const [source, property, target] = ['Source', 'Property', 'Target'].map(
      (part) => statements.value(axiom, `owl:annotated${part}`) ?? '',
    )
    const marks = statements.about(axiom).filter((mark) => mark.property.startsWith('espalier:'))
    if (marks.length === 0 || !record(source, abbreviate(property), target, marks)) {
      statements.notes.skip('annotation of an axiom')
    }
  }
  return { subclasses: [...statements.subclasses, ...subclasses.values()], broader: [...broader.values()] }
}

function linkOf(
  statements: Statements,
  subject: string,
  property: string,
  object: string,
): Subclass | undefined {
  const skos = skosLinks.get(property)
  if (skos) {
    const [child, parent] = skos.upward ? [subject, object] : [object, subject]
    return { child, parent, part: skos.part, marks: [] }
  }
  if (property !== 'rdfs:subClassOf' || isBlank(subject)) return undefined
  if (!isBlank(object)) return { child: subject, parent: object, part: false, marks: [] }
  const whole = statements.value(object, 'owl:someValuesFrom')
  if (!whole || isBlank(whole) || !isPartOf(statements.value(object, 'owl:onProperty') ?? ''))
    return undefined
  return { child: subject, parent: whole, part: true, marks: [] }
}

const markSchemas = new Map(
  Object.entries(linkSchema.omit({ child: true, parent: true }).shape).map(([field, schema]) => [
    `espalier:${field}`,
    { field, schema },
  ]),
)

export function marksOf({ part, marks }: Subclass, notes: Notes): Partial<Link> {
  const link: Record<string, unknown> = part ? { relation: 'part' } : {}
  for (const { property, value } of marks) {
    const { field, schema } = markSchemas.get(property) ?? {}
    const mark = schema?.safeParse(/^[a-z]/i.test(value) ? value.toLowerCase() : parseFloat(value))
    if (field && mark?.success) link[field] = mark.data
    // A mark that we cannot read must not turn into a decision.
    else if (field === 'status') link.status = 'proposed'
    if (!mark?.success) notes.skip(`${property} on a link`)
  }
  return link
}
