import { firstOf } from '../../wording'
import type { Hierarchy } from '../hierarchy'
import { tidyLabel } from '../names'
import { describing, quoted, type Finding, type Fix } from './finding'

/** Control characters, the soft hyphen and zero-width spaces. The joiners that some scripts need are not among them. */
const invisible = /(?!\s)[\p{Cc}\u00ad\u200b\u2060]/gu

export const cleaned = (name: string): string => tidyLabel(name.replace(invisible, ''))
export const isUntidy = (name: string): boolean => !name || cleaned(name) !== name.normalize('NFC')

export function strayWhiteSpace(hierarchy: Hierarchy): Finding[] {
  const findings: Finding[] = []
  for (const concept of hierarchy.concepts.values()) {
    const { id, label, synonyms, translations = {} } = concept
    if (!cleaned(label)) continue
    const report = (names: string[], where: string, fixes: Fix[]): void => {
      const untidy = names.filter(isUntidy)
      if (untidy.length === 0) return
      const shown = firstOf(
        untidy.map((name) =>
          quoted(name.replace(invisible, '�').replace(/[^\S ]|^ | $| (?= )|(?<= ) /g, '␣')),
        ),
        3,
        ', ',
      )
      const message = `${quoted(cleaned(label))} has stray white space in ${shown}${where}.`
      findings.push({ check: 'white-space', message, concepts: [id], fixes })
    }
    report([label, ...synonyms], '', [
      describing('Tidy', concept, { label: cleaned(label), synonyms: synonyms.map(cleaned) }, true),
    ])
    for (const [language, text] of Object.entries(translations)) {
      report([...(text.label ? [text.label] : []), ...(text.synonyms ?? [])], ` (${language})`, [])
    }
  }
  return findings
}
