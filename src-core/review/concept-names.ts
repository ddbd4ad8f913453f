import { Gate, heirOf } from '../taxonomy/gate'
import type { Hierarchy } from '../taxonomy/hierarchy'
import type { ConceptId } from '../taxonomy/model'
import { caseKey, isOneSlipFrom } from '../taxonomy/names'
import { groupBy } from '../order'

/** `guess` is set when the name was not the concept's, but one slip from it. */
export type Named = { id: ConceptId; guess?: boolean } | { problem: string }

/** Finds the concepts that people name in a sheet. */
export class ConceptNames {
  private readonly gate: Gate
  private readonly byLabel: Map<string, { id: ConceptId; label: string }[]>
  private readonly byIri: Map<string, ConceptId>

  constructor(private readonly hierarchy: Hierarchy) {
    const concepts = [...hierarchy.concepts.values()]
    this.gate = new Gate(hierarchy)
    this.byLabel = groupBy(concepts, ({ label }) => caseKey(label))
    this.byIri = new Map(concepts.map(({ id, iri }) => [iri ?? hierarchy.metadata.baseIri + id, id]))
  }

  /** Whether the name is, or was, one of that concept. */
  fits(name: string, id: ConceptId): boolean {
    const admission = this.gate.admit(name)
    if (caseKey(this.hierarchy.label(id)) === caseKey(name)) return true
    return admission.status !== 'new' && admission.id === (heirOf(this.hierarchy, id) ?? id)
  }

  find(typed: string): Named {
    const name = typed.replace(/^["“”'‘’]+|["“”'‘’]+$/g, '')
    const namesakes = this.byLabel.get(caseKey(name)) ?? []
    const exact = namesakes.filter(({ label }) => label === name)
    if ((exact.length || namesakes.length) > 1)
      return { problem: `several concepts are called “${name}”; give the IRI of one` }
    for (const form of [typed, name, name.replace(/[.!]$/, '')]) {
      const admission = this.gate.admit(form)
      if (admission.status === 'deleted') return { problem: `“${name}” has been deleted` }
      if (admission.status === 'present' && this.hierarchy.concepts.has(admission.id))
        return { id: admission.id }
    }
    // OBO writes the IRI that ends in PATO_0000001 as PATO:0000001.
    const id =
      this.byIri.get(name) ??
      this.byIri.get(`http://purl.obolibrary.org/obo/${name.replace(':', '_')}`) ??
      name
    if (this.hierarchy.concepts.has(id)) return { id }
    const key = caseKey(name)
    const near = [...this.byLabel]
      .filter(([label]) => isOneSlipFrom(key, label))
      .flatMap(([, concepts]) => concepts)
    if (near.length === 1) return { id: near[0].id, guess: true }
    const hint = near.length > 0 ? `; it could be ${near.map(({ label }) => `“${label}”`).join(' or ')}` : ''
    return { problem: `no concept is called “${name}”${hint}` }
  }
}
