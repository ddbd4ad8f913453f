import { compareText, groupBy } from '../../order'
import { counted, firstOf } from '../../wording'
import type { Hierarchy } from '../hierarchy'
import type { Concept, ConceptId } from '../model'
import { describing, quoted, type Finding, type Fix } from './finding'
import { areTwins, keeperFirst, merging, placeOf } from './merging'
import { cleaned } from './white-space'

const idsOf = (concepts: Concept[]): ConceptId[] => concepts.map(({ id }) => id)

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
      fixes: [merging(hierarchy, concepts, !language && areTwins(hierarchy, concepts))],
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
        merging(hierarchy, concepts, false),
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
        report(
          message,
          [concept, owner],
          [removal, merging(hierarchy, keeperFirst(hierarchy, [owner, concept]), false)],
        )
      } else if (name === cleaned(concept.label)) {
        report(`${quoted(name)} has its own label as a synonym.`, [concept], [removal])
      }
    }
  }
  return findings
}
