import { compareText, groupBy } from '../../order'
import { counted, firstOf } from '../../wording'
import { tidyLabel } from '../names'
import type { ConceptText } from '../edit'
import type { Hierarchy } from '../hierarchy'
import type { Concept, ConceptId } from '../model'
import { quoted, type Finding, type Fix } from './finding'

/** Control characters, the soft hyphen and zero-width spaces. The joiners that some scripts need are not among them. */
const invisible = /(?!\s)[\p{Cc}\u00ad\u200b\u2060]/gu

const cleaned = (name: string): string => tidyLabel(name.replace(invisible, ''))
const isUntidy = (name: string): boolean => !name || cleaned(name) !== name.normalize('NFC')
const idsOf = (concepts: Concept[]): ConceptId[] => concepts.map(({ id }) => id)

function describing(label: string, { id }: Concept, text: ConceptText, routine: boolean): Fix {
  return { label, edit: { type: 'describe', concept: id, text }, routine }
}

/** `unlabelled` had no label in their file, and were named after their identifier. */
export function emptyLabels(hierarchy: Hierarchy, unlabelled: Set<ConceptId>): Finding[] {
  return [...hierarchy.concepts.values()]
    .filter(({ id, label }) => unlabelled.has(id) || !cleaned(label))
    .map((concept) => {
      const synonym = concept.synonyms.map(cleaned).find(Boolean)
      return {
        check: 'empty-label',
        message: `The concept ${concept.iri ?? concept.id}${placeOf(hierarchy, concept)} has ${unlabelled.has(concept.id) ? 'no' : 'an empty'} label.`,
        concepts: [concept.id],
        fixes: synonym ? [describing(`Name it ${quoted(synonym)}`, concept, { label: synonym }, true)] : [],
      }
    })
}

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

/** Integrity of preferred labels: within one language, no two concepts share one. */
export function duplicateLabels(hierarchy: Hierarchy): Finding[] {
  const labels = [...hierarchy.concepts.values()].flatMap((concept) => [
    { concept, label: cleaned(concept.label), language: '' },
    ...Object.entries(concept.translations ?? {}).map(([language, { label = '' }]) => ({
      concept,
      label: cleaned(label),
      language,
    })),
  ])
  const duplicates = [...groupBy(labels, ({ label, language }) => `${language} ${label}`).values()]
    .filter((group) => group.length > 1 && group[0].label)
    .sort((a, b) => compareText(a[0].language, b[0].language))
  // The same concepts are often duplicates in every language, which is one fault.
  return [
    ...groupBy(duplicates, (group) => JSON.stringify(group.map(({ concept }) => concept.id))).values(),
  ].map(([group]) => {
    const { label, language } = group[0]
    const concepts = keeperFirst(
      hierarchy,
      group.map(({ concept }) => concept),
    )
    const which = concepts.map((concept) =>
      language ? quoted(concept.label) : `one${placeOf(hierarchy, concept) || ' without a parent'}`,
    )
    return {
      check: 'duplicate-label',
      message: `${counted(concepts.length, 'concept')} have the duplicate label ${quoted(label)}${language && ` (${language})`}: ${firstOf(which, 3, ', ')}.`,
      concepts: idsOf(concepts),
      fixes: [merging(concepts, !language)],
    }
  })
}

/** Names that differ at most in case, and are not duplicate labels. */
export function clashingLabels(hierarchy: Hierarchy): Finding[] {
  const names = [...hierarchy.concepts.values()].flatMap((concept) =>
    [concept.label, ...concept.synonyms].map((name, at) => ({
      concept,
      name: cleaned(name),
      isLabel: at === 0,
    })),
  )
  const findings: Finding[] = []
  const report = (message: string, concepts: Concept[], fixes: Fix[]): void => {
    findings.push({ check: 'clashing-label', message, concepts: idsOf(concepts), fixes })
  }
  for (const [key, uses] of groupBy(names, ({ name }) => name.toLowerCase())) {
    if (!key || uses.length < 2) continue
    const dropping = (label: string, concept: Concept, routine: boolean): Fix =>
      describing(
        label,
        concept,
        { synonyms: concept.synonyms.filter((each) => cleaned(each).toLowerCase() !== key) },
        routine,
      )
    const labels = uses.filter(({ isLabel }) => isLabel)
    const owners = new Set(labels.map(({ concept }) => concept))
    const synonyms = new Map(
      uses.filter(({ isLabel }) => !isLabel).map(({ concept, name }) => [concept, name]),
    )

    const spellings = [...new Set(labels.map(({ name }) => quoted(name)))].sort()
    if (spellings.length > 1) {
      const concepts = keeperFirst(hierarchy, [...owners])
      report(`The labels ${firstOf(spellings, 3, ' and ')} differ only in case.`, concepts, [
        merging(concepts, false),
      ])
    }
    if (labels.length === 0 && synonyms.size > 1) {
      const concepts = [...synonyms.keys()].sort((a, b) => compareText(a.label, b.label))
      const sharers = firstOf(
        concepts.map(({ label }) => quoted(label)),
        3,
        concepts.length > 2 ? ', ' : ' and ',
      )
      const fixes = concepts
        .slice(0, 2)
        .map((concept) => dropping(`Remove from ${quoted(concept.label)}`, concept, false))
      const shared = [...new Set(synonyms.values())].sort().map(quoted)
      report(
        `${sharers} share the synonym ${shared.join(' or ')}${shared.length > 1 ? ', but for its case' : ''}.`,
        concepts,
        fixes,
      )
    }
    for (const [concept, name] of labels.length > 0 ? synonyms : []) {
      // "AIDS" and "aids" may both be meant.
      const removal = dropping('Remove synonym', concept, name === labels[0].name || owners.has(concept))
      if (!owners.has(concept)) {
        const owner = labels[0].concept
        const message = `${quoted(concept.label)} has the synonym ${quoted(name)}, which is the label of another concept.`
        report(message, [concept, owner], [removal, merging([concept, owner], false)])
      } else if (name === cleaned(concept.label)) {
        report(`${quoted(name)} has its own label as a synonym.`, [concept], [removal])
      }
    }
  }
  return findings
}

function placeOf(hierarchy: Hierarchy, { id }: Concept): string {
  const [link] = hierarchy.parentLinks(id)
  return link ? ` under ${quoted(hierarchy.label(link.parent))}` : ''
}

/** A merge keeps the concept that others may refer to, else the one with the most children. */
function keeperFirst(hierarchy: Hierarchy, concepts: Concept[]): Concept[] {
  return concepts
    .map((concept) => ({
      concept,
      published: Number(concept.published ?? false),
      children: hierarchy.childLinks(concept.id).length,
    }))
    .sort(
      (a, b) =>
        b.published - a.published || b.children - a.children || compareText(a.concept.id, b.concept.id),
    )
    .map(({ concept }) => concept)
}

function merging([keeper, ...others]: Concept[], routine: boolean): Fix {
  const edits = others.map(({ id }) => ({ type: 'merge', concept: id, into: keeper.id }) as const)
  const summary = `Merged ${counted(others.length, 'concept')} into ${quoted(keeper.label)}`
  return { label: 'Merge', edit: edits.length === 1 ? edits[0] : { type: 'batch', summary, edits }, routine }
}
