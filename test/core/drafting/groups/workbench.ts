import type { AdvisedHeading } from '@core/drafting/advice/headings'
import { decisionsOf } from '@core/drafting/decisions'
import { gatherGroupEvidence } from '@core/drafting/groups/group-evidence'
import { groupRanking } from '@core/drafting/groups/group-ranking'
import { openEncoder } from '@core/meaning/encoder'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import type { Edit } from '@core/taxonomy/edit'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import { rankingChanges } from '@core/taxonomy/ranking-changes'
import { hostContext } from '../../../support/host'

export const context = hostContext({ threads: 1 })
export const opening = openEncoder(context, 'default')

interface Options {
  /** What the drafter of terms proposes, as child and parent. It abstains on the rest. */
  links?: Record<string, string>
  root?: string
  language?: string
}

/** A list that is sorted with the real encoder, and edited and sorted again as the window does it. */
export async function sorted(labels: string[], { links = {}, root, language = 'en' }: Options = {}) {
  const encoder = await opening
  const hierarchy = new Hierarchy(emptyTaxonomy())
  const edit = (edit: Edit) => hierarchy.apply(planEdit(hierarchy, edit).changes)
  edit({ type: 'addTerms', terms: labels.map((label) => ({ label, synonyms: [] })) })
  const concepts = [...hierarchy.concepts.values()]
  const evidence = await gatherGroupEvidence({ concepts, language, encoder }, context)
  const id = (label: string) => [...hierarchy.concepts.values()].find((each) => each.label === label)!.id
  const encoded: string[] = []
  const encode = (texts: string[]) => (encoded.push(...texts), encoder.encode(texts))

  const rerank = async (
    options: { mayPropose?: boolean; advised?: AdvisedHeading[]; confidence?: number } = {},
  ) => {
    const live = concepts.filter((concept) => hierarchy.concepts.has(concept.id))
    const placeOf = (label?: string) => live.findIndex((concept) => concept.label === label)
    const figures = () => new Float64Array(live.length).fill(options.confidence ?? 0.9)
    const ranking = {
      conceptIds: live.map((concept) => concept.id),
      root: placeOf(root),
      parent: Int32Array.from(live, ({ label }) => placeOf(links[label])),
      confidence: figures(),
      entropy: figures(),
      similarity: figures(),
      candidateStarts: new Int32Array(live.length + 1),
      candidateParents: new Int32Array(),
      candidateProbabilities: new Float64Array(),
    }
    const grouped = await groupRanking(ranking, evidence, decisionsOf(hierarchy), { encode, ...options })
    const changes = rankingChanges(hierarchy, grouped, { tolerance: 0.02 })
    hierarchy.apply(changes)
    return changes
  }
  await rerank({ mayPropose: true })

  const parentOf = (label: string) => {
    const [link] = hierarchy.parentLinks(id(label))
    return link && hierarchy.label(link.parent)
  }
  const groups = () => [...hierarchy.concepts.values()].filter(({ heading }) => heading)
  return { hierarchy, evidence, id, edit, rerank, parentOf, groups, encoded }
}
