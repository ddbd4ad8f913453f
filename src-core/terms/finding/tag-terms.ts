import type { Document } from '../../corpus/document'

import type { Term } from '../../matching/term'
import { singularAcronym } from './acronyms'
import { usualSpelling, variantKey } from './spellings'

/** "Internet of Things (IoT)" or "peer-to-peer (P2P) trading", but not "iron (II) oxide". */
const withAcronym = /^(.{4,200}?) \((?![IVX]+\))(\p{L}*\p{Lu}[\p{L}\d]{0,8}\p{Lu}s?)\)( .+)?$/u
const spelledOut = (tag: string): string => tag.replace(withAcronym, '$1$3')
const shortened = (tag: string): string => tag.replace(withAcronym, '$2$3')

/** The documents' own keywords, commonest first, with their spellings folded together. */
export function tagTerms(documents: Document[]): { term: Term; uses: number }[] {
  const uses = new Map<string, number>()
  for (const { tags } of documents) {
    for (const tag of tags)
      if (tag.length <= 200 && tag.trim()) uses.set(tag.trim(), (uses.get(tag.trim()) ?? 0) + 1)
  }
  const longForms = new Map<string, string>()
  for (const tag of uses.keys()) {
    const match = withAcronym.exec(tag)
    if (match) longForms.set(singularAcronym(match[2]), match[1])
  }
  const groups = new Map<string, Map<string, number>>()
  for (const [tag, count] of uses) {
    const key = variantKey(spelledOut(tag).replaceAll('_', ' '), longForms)
    groups.set(key, (groups.get(key) ?? new Map<string, number>()).set(tag, count))
  }
  return [...groups.values()]
    .map((spellings) => {
      const label = spelledOut(usualSpelling(spellings))
      // Tags are matched whole, so every spelling that differs by more than case is kept.
      const names = [...spellings.keys()].flatMap((tag) => [tag, spelledOut(tag), shortened(tag)])
      const synonyms = new Map(names.map((name) => [name.toLowerCase(), name]))
      synonyms.delete(label.toLowerCase())
      const total = [...spellings.values()].reduce((sum, count) => sum + count)
      return { term: { label, synonyms: [...synonyms.values()] }, uses: total }
    })
    .sort((a, b) => b.uses - a.uses)
}
