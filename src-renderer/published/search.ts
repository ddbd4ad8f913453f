import { counted } from '@core/wording'
import { ancestorsOf, concepts, element, labelOf, linkTo } from './concepts'

const mostShown = 50

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

function namesOf(at: number): string[] {
  const { texts, hidden = [], notation = '' } = concepts[at]
  return [
    ...Object.values(texts).flatMap(({ label = '', synonyms = [] }) => [label, ...synonyms]),
    ...hidden,
    notation,
  ]
}

/** By concept, its names in every language, one a line, and its definitions. */
let index: { names: string; definitions: string }[] | undefined

export function prepareSearch(): NonNullable<typeof index> {
  return (index ??= concepts.map(({ texts }, at) => ({
    names: fold(`\n${namesOf(at).join('\n')}\n`),
    definitions: fold(
      Object.values(texts)
        .map(({ definition = '' }) => definition)
        .join('\n'),
    ),
  })))
}

/** Whole names first, then names that begin so, then other names, then definitions. */
export function resultsFor(query: string): HTMLElement {
  const phrase = fold(query).trim()
  const words = phrase.split(/\s+/).map((word) => word.replace(/(?<=...)(ies|es|s)$/, ''))
  const [whole, start] = [`\n${phrase}\n`, `\n${phrase}`]
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word))
  const grades: number[][] = [[], [], [], []]
  prepareSearch().forEach(({ names, definitions }, at) => {
    if (holdsAll(names)) grades[names.includes(whole) ? 0 : names.includes(start) ? 1 : 2].push(at)
    else if (phrase.length > 2 && holdsAll(definitions)) grades[3].push(at)
  })
  const count = grades.reduce((sum, grade) => sum + grade.length, 0)
  const found = grades.flatMap((grade) => grade.slice(0, mostShown)).slice(0, mostShown)
  const rows = found.map((at) => {
    const other = holdsAll(fold(labelOf(at))) ? '' : (namesOf(at).find((name) => holdsAll(fold(name))) ?? '')
    const place = ancestorsOf(at).slice(-2).map(labelOf).join(' › ')
    return element(
      'li',
      {},
      linkTo(at),
      element('small', { className: 'muted' }, [other && `“${other}”`, place].filter(Boolean).join(' · ')),
    )
  })
  const summary =
    count === 0
      ? 'No concept matches.'
      : counted(count, 'concept') + (count > mostShown ? `, of which these are the first ${mostShown}` : '')
  return element(
    'div',
    { className: 'results' },
    element('p', { className: 'muted', role: 'status', lang: 'en' }, summary),
    element('ul', {}, ...rows),
  )
}
