import { emptyTaxonomy } from '@core/taxonomy/defaults'
import { withEstimatesApart, withEstimatesInline, type InlineTaxonomy } from '@core/taxonomy/estimates'
import type { Link, Taxonomy } from '@core/taxonomy/model'

const marks: Record<string, Pick<Link, 'status' | 'relation'>> = {
  '<': { status: 'accepted' },
  '<?': { status: 'proposed' },
  '<x': { status: 'rejected' },
  '<p': { status: 'accepted', relation: 'part' },
}

/**
 * A taxonomy from lines such as `Plasma < Blood`: `<` accepted, `<?` proposed, `<x` rejected, `<p` a part.
 * A bare name is a concept without links. Names are IDs, and labels too unless `details` says otherwise.
 */
export function sketch(
  lines: string[],
  details: Record<string, Partial<InlineTaxonomy['concepts'][number]>> = {},
): Taxonomy {
  const ids = new Set<string>()
  const links: Link[] = []
  for (const line of lines) {
    const [child, mark, parent] = line.split(/ (<[?xp]?) /)
    ids.add(child)
    if (!mark) continue
    ids.add(parent)
    links.push({ child, parent, ...marks[mark] })
  }
  const concepts = [...ids].map((id) => ({ id, label: id, synonyms: [], ...details[id] }))
  return withEstimatesApart({ ...emptyTaxonomy(), concepts, links })
}

export const chain = (length: number) => Array.from({ length }, (_, at) => `n${at + 1} < n${at}`)
export const fan = (count: number) => Array.from({ length: count }, (_, at) => `n${at + 1} < n0`)

/** As a file that the app opens. */
export function asJson(taxonomy: Taxonomy) {
  const { concepts, links } = withEstimatesInline(taxonomy)
  return JSON.stringify({ format: 'espalier', formatVersion: 2, concepts, links })
}

/** A taxonomy's links in the same notation, by label, sorted. */
export function linesOf({ concepts, links }: Pick<Taxonomy, 'concepts' | 'links'>): string[] {
  const labels = new Map(concepts.map(({ id, label }) => [id, label]))
  const markOf = ({ status, relation }: Link) =>
    status === 'accepted' ? (relation === 'part' ? '<p' : '<') : status === 'proposed' ? '<?' : '<x'
  return links.map((link) => `${labels.get(link.child)} ${markOf(link)} ${labels.get(link.parent)}`).sort()
}
