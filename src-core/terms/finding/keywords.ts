import type { Document } from '../../corpus/document'
import type { Term } from '../../matching/term'
import { TextMatcher } from '../../matching/text-matcher'
import { numberKey } from '../../taxonomy/names'
import { genericNouns, lightNouns, reportWords } from './english-words'
import type { PhraseCounts } from './phrase-counts'
import type { RankingSetup } from './rank-terms'
import { variantKey } from './spellings'
import { tagTerms } from './tag-terms'
import { isReportPhrase } from './termhood'

/** Indexers give one of these to nearly every record that they index with MeSH. */
const checkTag = /^\*?(?:humans?|animals|female|male|adult|aged|mice|rats)$/i

/**
 * Without the tags of records that were indexed with MeSH. Those are a vocabulary's words and not the authors', and a
 * draft that took its terms from them could not fairly be compared with that vocabulary.
 */
export function withAuthorsKeywords(documents: Document[]): Document[] {
  return documents.map((document) =>
    document.tags.some((tag) => checkTag.test(tag)) ? { ...document, tags: [] } : document,
  )
}

/**
 * Adds the keywords that several authors give, even where the texts seldom spell them out. They take turns with the
 * terms of the texts, one to two. Documents are counted by their text, so where there are abstracts, one that none of
 * them mentions stays out: it would have no documents and no evidence.
 */
export function withKeywords(found: Term[], { documents, counts, tidy }: RankingSetup): Term[] {
  const leastUses = Math.max(2, Math.ceil(documents.filter(({ tags }) => tags.length > 0).length / 500))
  const longForms = new Map(found.flatMap(({ label, synonyms }) => synonyms.map((name) => [name, label])))
  const keyOf = (name: string): string => variantKey(name.replace(/ \([^()]*\)/, ''), longForms)
  const byKey = new Map(
    found.toReversed().flatMap((term) => [term.label, ...term.synonyms].map((name) => [keyOf(name), term])),
  )
  const hasAbstracts = documents.filter(({ text }) => text).length > documents.length / 2
  const given = tagTerms(documents)
    .filter(
      ({ term, uses }) => uses >= leastUses && !isVague(term.label) && isSubject(term.label, uses, counts),
    )
    .map(({ term: { label } }) => byKey.get(keyOf(label)) ?? { label: tidy(label), synonyms: [] })
  const unseen = hasAbstracts
    ? unmentioned(
        given.filter((term) => !found.includes(term)),
        documents,
        counts,
      )
    : []
  const keywords = given.filter((term) => !unseen.includes(term))
  const turns = found.flatMap((term, at) => (at % 2 === 1 ? [term, keywords[(at - 1) / 2]] : [term]))
  return [...new Set([...turns, ...keywords])].filter((term) => term !== undefined)
}

function unmentioned(terms: Term[], documents: Document[], { stream }: PhraseCounts): Term[] {
  const left = new Set(terms)
  const matcher = new TextMatcher(terms, stream.tokeniser)
  for (const { text, title } of documents) {
    if (left.size === 0) break
    matcher.match(text, title)
    for (const term of matcher.found.terms.subarray(0, matcher.found.count)) left.delete(terms[term])
  }
  return [...left]
}

/** A tag that many documents have and their texts hardly use as a noun, such as "Quick & Easy", is a site's category. */
function isSubject(label: string, uses: number, counts: PhraseCounts): boolean {
  const { runs, asHead } = counts.find(counts.stream.tokeniser.stemsOf(label)) ?? { runs: 0, asHead: 0 }
  const isModifier = /^\S+-\S+$/.test(label) && asHead < runs / 2
  return uses <= 2 * asHead + 5 && !isModifier && !/ and |[&/]/.test(label)
}

function isVague(label: string): boolean {
  const words = label.split(' ').map(numberKey)
  return (
    isReportPhrase(label) ||
    reportWords.has(words.at(-1)!) ||
    (words.length === 1 && (lightNouns.has(words[0]) || genericNouns.has(words[0])))
  )
}
