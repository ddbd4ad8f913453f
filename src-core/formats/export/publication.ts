import type {
  Concept,
  ConceptId,
  Link,
  Metadata,
  RetiredConcept,
  Taxonomy,
  Translation,
} from '../../taxonomy/model'
import { replacementsOf } from '../../taxonomy/replacements'
import { conceptIri } from '../iri'
import { normalLanguage } from '../metadata'
import { compareText, groupBy } from '../../order'

/** A sorted taxonomy as other tools may see it: no rejected link, and no retired concept that they never knew. */
export class Publication {
  readonly metadata: Metadata
  readonly concepts: Concept[]
  readonly links: Link[]
  readonly retired: RetiredConcept[]
  private readonly byId: Map<ConceptId, Concept | RetiredConcept>
  private readonly iris: Map<ConceptId, string>
  private readonly byChild: Map<ConceptId, Link[]>

  constructor({ metadata, concepts, links, retired }: Taxonomy) {
    const all = [...concepts, ...retired]
    this.metadata = { ...metadata, language: normalLanguage(metadata.language) }
    this.concepts = concepts
    this.links = links.filter(({ status }) => status !== 'rejected')
    this.byId = new Map(all.map((concept) => [concept.id, concept]))
    this.iris = new Map(all.map((concept) => [concept.id, conceptIri(concept, metadata.baseIri)]))
    this.byChild = groupBy(this.links, ({ child }) => child)
    const replacements = replacementsOf(retired)
    this.retired = retired
      .filter(({ published }) => published)
      .map((concept) => ({ ...concept, replacedBy: replacements.get(concept.id) }))
  }

  iri(id: ConceptId): string {
    return this.iris.get(id)!
  }

  label(id: ConceptId): string {
    return this.byId.get(id)!.label || id
  }

  parentLinks(id: ConceptId): Link[] {
    return this.byChild.get(id) ?? []
  }

  /** The concept's texts by language, its own first. No language occurs twice. */
  texts({
    id,
    synonyms,
    synonymScopes,
    definition,
    note,
    language,
    translations = {},
  }: Concept): Map<string, Translation> {
    const own = { label: this.label(id), synonyms, synonymScopes, definition, note }
    const texts = new Map<string, Translation>([[language ?? this.metadata.language, own]])
    for (const [tag, translation] of Object.entries(translations).sort(([a], [b]) => compareText(a, b))) {
      const language = normalLanguage(tag)
      if (language && !texts.has(language)) texts.set(language, translation)
    }
    return texts
  }
}
