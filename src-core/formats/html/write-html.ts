import { escapeUTF8 as escaped } from 'entities'
import type { ConceptId, Taxonomy } from '../../taxonomy/model'
import { counted } from '../../wording'
import { script, style } from './compiled'
import { pageData, type PageData } from './page-data'

/** One page that needs no network. The script builds the tree as it is opened, so the page's size costs little. */
export function writeHtml(taxonomy: Taxonomy, documentTotals?: Record<ConceptId, number>): string {
  const { title, language, licence } = taxonomy.metadata
  const data = pageData(taxonomy, documentTotals)
  const unreviewed = taxonomy.links.filter(({ status }) => status === 'proposed').length
  const facts = [
    counted(taxonomy.concepts.length, 'concept'),
    unreviewed > 0 && `${counted(unreviewed, 'link')} not yet reviewed`,
    licence && `Licence: ${licence}`,
  ]
  return `<!doctype html>
<html lang="${escaped(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="referrer" content="no-referrer">
<meta name="generator" content="Espalier">
<title>${escaped(title)}</title>
<style>${style}</style>
</head>
<body>
<header><div><h1>${escaped(title)}</h1><p class="muted" lang="en">${escaped(facts.filter(Boolean).join(' · '))}</p></div></header>
<noscript><div class="outline">${plainOutline(data)}</div></noscript>
<script type="application/json" id="taxonomy">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script type="module">${script}</script>
</body>
</html>
`
}

/** For the previews of mail and file managers, which run no script. A branch with several parents is spelt out once. */
function plainOutline({ concepts, tops }: PageData): string {
  const lines: string[] = []
  const opened = new Set<number>()
  const waiting = tops.map((at) => ({ at, parent: -1, depth: 0 })).reverse()
  for (let next; (next = waiting.pop());) {
    const { at, parent, depth } = next
    const { texts, parents, children = [] } = concepts[at]
    const mark = parents?.find((link) => link.at === parent)?.unreviewed
      ? ' <small class="unreviewed">unreviewed</small>'
      : ''
    lines.push(`<p style="--depth:${depth}">${escaped(Object.values(texts)[0].label!)}${mark}</p>`)
    if (opened.has(at)) continue
    opened.add(at)
    for (const child of children.toReversed()) waiting.push({ at: child, parent: at, depth: depth + 1 })
  }
  return lines.join('\n')
}
