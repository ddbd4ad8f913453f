import { linkSchema, type Link } from '../../taxonomy/model'
import type { Notes } from '../notes'
import { abbreviate, expand, isPartOf } from '../vocabulary'
import { listCells } from './graph'
import { skosLinks } from './properties'
import type { Lookup, Statements } from './statements'
import { isBlank, type Statement, type Triple } from './triple'

export interface StatedLink {
  child: string
  parent: string
  part: boolean
  /** A member of an `intersection` is a parent too. The `genus` is the named class in a definition. */
  as: 'subclass' | 'skos' | 'intersection' | 'genus'
  triple: Triple
  /** The triple whose value is the parent. A link that is stated from above has none. */
  naming?: Triple
  marks: Statement[]
}

const thing = expand('owl:Thing')

/** The links that one statement makes. */
export function linksIn(triple: Triple, statements: Lookup): StatedLink[] {
  const { subject, property, value } = triple
  const link = (as: StatedLink['as'], naming: Triple, part = false, child = subject): StatedLink => {
    const marks = triple.annotations?.filter(isMark) ?? []
    return { child, parent: naming.value, part, as, triple, naming, marks }
  }
  const skos = skosLinks.get(property)
  if (skos) {
    const upward = link('skos', triple, skos.part)
    return [skos.upward ? upward : { ...upward, child: value, parent: subject, naming: undefined }]
  }
  if (property === 'owl:equivalentClass' && isBlank(subject) !== isBlank(value)) {
    const [defined, definition] = isBlank(value) ? [subject, value] : [value, subject]
    return namedMembers(definition, statements).map((member) => link('genus', member, false, defined))
  }
  if (isBlank(subject)) return []
  if (property === 'owl:intersectionOf')
    return namedMembers(subject, statements).map((member) => link('genus', member))
  if (property !== 'rdfs:subClassOf') return []
  if (!isBlank(value)) return [link('subclass', triple)]
  const whole = statements.about(value).find((each) => each.property === 'owl:someValuesFrom')
  if (whole && !isBlank(whole.value) && isPartOf(statements.value(value, 'owl:onProperty') ?? ''))
    return [link('subclass', whole, true)]
  return namedMembers(value, statements).map((member) => link('intersection', member))
}

/** Of an intersection, and of the intersections within it. */
function namedMembers(intersection: string, statements: Lookup): Triple[] {
  const named: Triple[] = []
  const nodes = new Set([intersection])
  for (const node of nodes) {
    for (const cell of listCells(statements.value(node, 'owl:intersectionOf') ?? '', statements)) {
      if (isBlank(cell.value)) nodes.add(cell.value)
      else if (cell.value !== thing) named.push(cell)
    }
  }
  return named
}

export function isMark({ property }: Statement): boolean {
  return property.startsWith('espalier:')
}

const logicalProperties = new Set(['rdfs:subClassOf', 'owl:equivalentClass', 'owl:intersectionOf'])

/** The links stated in OWL and in SKOS, each with the marks on it. A genus counts for want of another parent. */
export function statedLinks(statements: Statements): Record<'subclasses' | 'broader', StatedLink[]> {
  const links = new Map<string, StatedLink>()
  const keyOf = ({ child, parent, part, as }: StatedLink): string =>
    `${child} ${parent} ${as === 'skos' ? as : part}`
  const genera: StatedLink[] = []
  const axioms = new Set<string>()
  for (const about of statements.bySubject.values()) {
    for (const triple of about) {
      const { subject, property } = triple
      if (property === 'owl:annotatedSource') axioms.add(subject)
      if (!logicalProperties.has(property) && !skosLinks.has(property)) continue
      const stated = linksIn(triple, statements)
      const isWhole = stated[0]?.as === 'subclass' || stated[0]?.as === 'skos'
      if (property === 'owl:equivalentClass') statements.notes.skip(property)
      else if (!isWhole && property === 'rdfs:subClassOf') statements.notes.skip('class expression')
      for (const link of stated) {
        const known = links.get(keyOf(link))
        if (link.as === 'genus') genera.push(link)
        else if (known) known.part ||= link.part
        else links.set(keyOf(link), link)
      }
    }
  }
  for (const axiom of axioms) {
    const [subject, property, value] = ['Source', 'Property', 'Target'].map(
      (part) => statements.value(axiom, `owl:annotated${part}`) ?? '',
    )
    const marks = statements.about(axiom).filter(isMark)
    const [link] =
      marks.length > 0 ? linksIn({ subject, property: abbreviate(property), value }, statements) : []
    // An annotation without its triple asserts nothing, though the OWL API reads it as a link.
    if (link) links.get(keyOf(link))?.marks.push(...marks)
    else statements.notes.skip('annotation of an axiom')
  }
  const subclasses = [...links.values()].filter(({ as }) => as !== 'skos')
  const placed = new Set(
    subclasses.filter(({ part, parent }) => !part && parent !== thing).map(({ child }) => child),
  )
  return {
    subclasses: [...subclasses, ...genera.filter(({ child }) => !placed.has(child))],
    broader: [...links.values()].filter(({ as }) => as === 'skos'),
  }
}

const markSchemas = new Map(
  Object.entries(linkSchema.omit({ child: true, parent: true, pinned: true }).shape).map(
    ([field, schema]) => [`espalier:${field}`, { field, schema }],
  ),
)

export function marksOf({ part, marks }: StatedLink, notes: Notes): Partial<Link> {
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
