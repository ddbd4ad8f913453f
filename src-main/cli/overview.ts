import { tableText } from '@core/evaluation/report/table-text'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { ConceptId, Taxonomy } from '@core/taxonomy/model'
import { grouped } from '@core/wording'

const shownByDepth = [3, 6, 3]
const doubtfulShown = 10

/** The largest branches of a draft and its most doubtful links, for a terminal. */
export function overview(taxonomy: Taxonomy): string {
  const hierarchy = new Hierarchy(taxonomy)
  const lines = ['The top of the tree']
  const list = (ids: ConceptId[], indent: string, depth: number): void => {
    const branches = ids
      .map((id) => ({ id, below: hierarchy.subtree(id).size - 1 }))
      .sort((a, b) => b.below - a.below)
    const shown = branches.slice(0, shownByDepth[depth])
    for (const { id, below } of shown) {
      lines.push(`${indent}${hierarchy.label(id)}${below > 0 ? ` (${grouped(below)} below)` : ''}`)
      if (depth + 1 === shownByDepth.length) continue
      list(
        hierarchy.childLinks(id).map(({ child }) => child),
        `${indent}  `,
        depth + 1,
      )
    }
    if (branches.length > shown.length)
      lines.push(`${indent}… ${grouped(branches.length - shown.length)} more`)
  }
  list(
    [...hierarchy.concepts.keys()].filter((id) => hierarchy.parentLinks(id).length === 0),
    '  ',
    0,
  )

  const doubtful = tableText({
    name: 'doubtful',
    title: 'The most doubtful links',
    columns: [{ heading: 'Child' }, { heading: 'Proposed parent' }, { heading: 'Entropy', digits: 2 }],
    rows: [...taxonomy.links]
      .sort((a, b) => b.entropy! - a.entropy!)
      .slice(0, doubtfulShown)
      .map(({ child, parent, entropy }) => [hierarchy.label(child), hierarchy.label(parent), entropy!]),
  })
  return `${lines.join('\n')}\n\n${doubtful}`
}
