import { grouped } from '@core/wording'
import { concepts, data, element, labelOf, markOf, textOf } from './concepts'

/** The whole tree, whatever is open on the screen. A branch with several parents is spelt out once. */
export function printout(): HTMLElement {
  const outline = element('div', { className: 'outline printout' })
  const opened = new Set<number>()
  const waiting = data.tops.map((at) => ({ at, parent: -1, depth: 0 })).reverse()
  for (let next; (next = waiting.pop());) {
    const { at, parent, depth } = next
    const concept = concepts[at]
    const isRepeat = opened.has(at)
    const [synonyms, definition] = isRepeat
      ? []
      : [textOf(concept, 'synonyms')?.join('; '), textOf(concept, 'definition')]
    const asides = [
      synonyms,
      concept.documents !== undefined && `${grouped(concept.documents)} doc.`,
      isRepeat && 'see above',
    ]
    const line = element(
      'p',
      {},
      element(
        concept.children ? 'strong' : 'span',
        {},
        [concept.notation, labelOf(at)].filter(Boolean).join(' '),
      ),
      element('small', { className: 'muted' }, asides.filter(Boolean).join(' · ')),
      markOf(at, parent),
      definition && element('span', { className: 'definition muted' }, definition),
    )
    line.style.setProperty('--depth', String(depth))
    outline.append(line)
    opened.add(at)
    if (!isRepeat)
      for (const child of [...(concept.children ?? [])].reverse())
        waiting.push({ at: child, parent: at, depth: depth + 1 })
  }
  return outline
}
