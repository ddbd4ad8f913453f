import { tidyLabel } from '../names'
import type { Concept, Translation } from '../model'
import { phrase, type Difference } from './difference'

/** How a concept's label, synonyms, definition and note differ, in every language. */
export function textDifferences(before: Concept, after: Concept, mergedNames: Set<string>): Difference[] {
  const differences: Difference[] = []
  const name = after.label
  if (before.label !== name) {
    const looksAlike = tidyLabel(before.label) === tidyLabel(name)
    const words = looksAlike
      ? phrase`changed only spaces or encoding in the label ${name}`
      : phrase`renamed ${before.label || '(no label)'} to ${name}`
    differences.push({ kind: 'renamed', concept: after.id, phrase: words })
  }
  const compare = (earlier: Translation, later: Translation, suffix: string): void => {
    const report = (words: string[]): void => {
      words[words.length - 1] += suffix
      differences.push({ kind: 'described', concept: after.id, phrase: words })
    }
    const [had, has] = [new Set(earlier.synonyms), new Set(later.synonyms)]
    for (const synonym of has) {
      if (!had.has(synonym) && !mergedNames.has(synonym)) report(phrase`gave ${name} the synonym ${synonym}`)
    }
    for (const synonym of had) if (!has.has(synonym)) report(phrase`took the synonym ${synonym} from ${name}`)
    for (const field of suffix
      ? (['label', 'definition', 'note'] as const)
      : (['definition', 'note'] as const)) {
      const [old, present] = [earlier[field] ?? '', later[field] ?? '']
      if (old === present) continue
      const verb = !old ? 'added' : !present ? 'removed' : 'changed'
      report([
        `${verb} the ${field} of `,
        name,
        present && `${old && ' to'}: “${present.replace(/\s+/g, ' ')}”`,
      ])
    }
  }
  compare(before, after, '')
  for (const language of Object.keys({ ...before.translations, ...after.translations })) {
    compare(before.translations?.[language] ?? {}, after.translations?.[language] ?? {}, ` (${language})`)
  }
  return differences
}
