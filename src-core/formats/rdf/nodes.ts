import { groupBy } from '../../order'
import { expand } from '../vocabulary'
import { hasBlankValue, isBlank, type Triple } from './triple'

/** A node with all that is said of it: one block of an RDF file. */
export interface Node {
  subject: string
  /** A blank node that nothing else refers to needs no name. */
  isAnonymous: boolean
  properties: Property[]
}

/** A triple, with the blank node or list that is written in place of its value. */
export interface Property {
  triple: Triple
  node?: Node
  list?: Property[]
}

/** A blank node below this depth is written apart, so that no chain of them exhausts the stack. */
const deepestNesting = 40

/** Groups triples into blocks, in the order of their subjects. `isTaken` blank nodes keep their names. */
export function nested(triples: Triple[], isTaken: (blank: string) => boolean = () => false): Node[] {
  const unwritten = groupBy(triples, ({ subject }) => subject)
  const uses = new Map<string, number>()
  for (const triple of triples) {
    if (hasBlankValue(triple)) uses.set(triple.value, (uses.get(triple.value) ?? 0) + 1)
  }
  const written = new Set<string>()
  const fitsInPlace = (blank: string): boolean =>
    uses.get(blank) === 1 && !written.has(blank) && !isTaken(blank)

  const listAt = (head: string): Triple[] | undefined => {
    const members = new Map<string, Triple>()
    for (let cell = head; cell !== expand('rdf:nil');) {
      const about = unwritten.get(cell) ?? []
      const first = about.find(({ property }) => property === 'rdf:first')
      const rest = about.find(({ property }) => property === 'rdf:rest')
      if (!first || !rest || about.length > 2 || !fitsInPlace(cell) || members.has(cell)) return undefined
      members.set(cell, first)
      cell = rest.value
    }
    for (const cell of members.keys()) written.add(cell)
    return [...members.values()]
  }
  const propertyOf = (triple: Triple, depth: number): Property => {
    if (!hasBlankValue(triple) || !fitsInPlace(triple.value) || depth > deepestNesting) return { triple }
    const list = listAt(triple.value)?.map((member) => propertyOf(member, depth + 1))
    return list ? { triple, list } : { triple, node: nodeOf(triple.value, true, depth + 1) }
  }
  const nodeOf = (subject: string, isAnonymous: boolean, depth: number): Node => {
    written.add(subject)
    const properties = (unwritten.get(subject) ?? []).map((triple) => propertyOf(triple, depth))
    return { subject, isAnonymous, properties }
  }

  const nodes: Node[] = []
  for (const subject of unwritten.keys()) {
    if (fitsInPlace(subject) || written.has(subject)) continue
    nodes.push(nodeOf(subject, isBlank(subject) && !uses.has(subject) && !isTaken(subject), 0))
  }
  // What is left lies too deep, or in a ring of blank nodes.
  for (const subject of unwritten.keys()) if (!written.has(subject)) nodes.push(nodeOf(subject, false, 0))
  return nodes
}

/** A name for a blank node that both Turtle and XML allow. */
export function blankLabel(node: string): string {
  const label = node.slice(2)
  if (/^[A-Za-z_][\w-]*$/.test(label)) return label
  return `node-${label.replace(/^!/, '').replace(/\W/g, (mark) => `-${mark.charCodeAt(0)}-`)}`
}
