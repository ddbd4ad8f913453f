import { groupBy } from '../../order'
import { noLanguage } from '../../taxonomy/model'
import { fingerprint } from '../export/annotations'
import type { ConceptText } from '../export/texts'
import { primaryOf } from '../import/texts'
import { normalLanguage } from '../metadata'
import { textRoles } from '../rdf/properties'
import { unindented, wordsOf } from '../rdf/read-annotations'
import { isBlank, isText, type Triple } from '../rdf/triple'
import { expand } from '../vocabulary'
import type { Plan } from './plan'

/** A text in the file. Its words are the statement's own value, or that of a node, as in SKOS-XL. */
export interface StatedText extends ConceptText {
  statement: Triple
  words: Triple
}

export function statedTexts({ graph, habits }: Plan, node: string): StatedText[] {
  return graph.about(node).flatMap((statement) => {
    const { role, scope } = textRoles.get(statement.property) ?? {}
    if (!role && !habits.labelEchoes.includes(statement.property)) return []
    return wordsOf(graph, statement).map((words) => {
      const language = normalLanguage(words.language!) || noLanguage
      return { role: role ?? 'label', scope, value: unindented(words.value), language, statement, words }
    })
  })
}

/** Changes a concept's texts from those that were read to those that it has now. Answers what changed. */
export function planTexts(plan: Plan, node: string, before: ConceptText[], after: ConceptText[]): string[] {
  const { habits, patch, notes } = plan
  const languageOf = ({ language }: ConceptText): string =>
    language === noLanguage ? habits.language : language
  const keyOf = (text: ConceptText): string => {
    const value = text.role === 'note' ? text.value.split('\n\n').sort().join('\n\n') : text.value
    return `${text.role} ${languageOf(text)} ${habits.scope(text.scope)} ${value}`
  }
  const own = after[0] && languageOf(after[0])
  // Beside a label without a language, one in the taxonomy's is a synonym.
  const isSecond = (text: ConceptText): boolean =>
    text.role === 'label' && text !== after[0] && languageOf(text) === own
  const held = after
    .map((text): ConceptText => (isSecond(text) ? { ...text, role: 'synonym' } : text))
    .filter(
      (text) =>
        habits.dialect !== 'obo' ||
        (languageOf(text) === own &&
          (text.role === 'synonym' || text === after.find(({ role }) => role === text.role))),
    )
    .map((text) => (habits.dialect === 'obo' ? { ...text, language: noLanguage } : text))
  if (held.length < after.length) notes.add('Translations, for which OBO has no place', plan.labelOf(node))
  const [had, has] = [new Set(before.map(keyOf)), new Set(held.map(keyOf))]
  const lost = before.filter((text) => !has.has(keyOf(text)))
  const gained = held.filter((text) => !had.has(keyOf(text)))
  if (lost.length + gained.length === 0) return []

  const stated = statedTexts(plan, node)
  const changed = new Set<string>()
  // A rival label is read as a synonym, and a rival definition as a note.
  const sources = {
    label: ['label'],
    synonym: ['synonym', 'label'],
    definition: ['definition'],
    note: ['note', 'definition'],
  }
  const statementsOf = (text: ConceptText): StatedText[] =>
    stated.filter(
      (each) =>
        sources[text.role].includes(each.role) &&
        each.value === text.value &&
        languageOf(each) === languageOf(text),
    )
  const rewrite = (old: StatedText[], text: ConceptText): void => {
    for (const { words } of old) patch.replace(words, { ...words, value: text.value })
    if (old.length === 0) addText(plan, node, text)
  }
  const placeOf = (text: ConceptText): string => `${text.role} ${languageOf(text)}`
  for (const texts of groupBy([...lost, ...gained], placeOf).values()) {
    const [{ role }] = texts
    const [old, fresh] = [
      texts.filter((text) => lost.includes(text)),
      texts.filter((text) => gained.includes(text)),
    ]
    changed.add(
      `${role === 'synonym' ? 'synonyms' : role}${languageOf(texts[0]) === own ? '' : ` (${languageOf(texts[0])})`}`,
    )
    if (role === 'note' && old[0]) {
      const isDefinition = (each: StatedText): boolean =>
        before.some((text) => text.role === 'definition' && text.value === each.value)
      const parts = stated.filter(
        (each) =>
          sources.note.includes(each.role) &&
          !(each.role === 'definition' && isDefinition(each)) &&
          primaryOf(languageOf(each)) === primaryOf(languageOf(old[0])) &&
          old[0].value.includes(each.value),
      )
      let rest = `\n\n${fresh[0]?.value ?? ''}\n\n`
      const gone = parts.filter(
        ({ value }) => habits.dialect === 'obo' || rest === (rest = rest.replace(`\n\n${value}\n\n`, '\n\n')),
      )
      const value = rest.slice(2, -2)
      if (value) rewrite(gone.splice(0, 1), { ...fresh[0], value })
      for (const { statement } of gone) removeText(plan, statement)
    } else if (role !== 'synonym' && old[0] && fresh[0]) {
      rewrite(statementsOf(old[0]), fresh[0])
    } else {
      for (const { statement } of old.flatMap(statementsOf))
        if (!patch.replaced.has(statement)) removeText(plan, statement)
      for (const text of fresh) addText(plan, node, text)
    }
  }
  return [...changed]
}

function removeText({ graph, patch }: Plan, statement: Triple): void {
  patch.remove(statement)
  if (isText(statement) || graph.referring(statement.value).some((use) => !patch.removed.has(use))) return
  for (const triple of graph.about(statement.value)) patch.remove(triple)
}

function addText({ habits, patch, notes, labelOf }: Plan, node: string, text: ConceptText): void {
  const { role, value, language } = text
  const scope = habits.scope(text.scope)
  if (scope !== text.scope)
    notes.add('Synonyms written without their scope, which SKOS lacks', `${value} (${labelOf(node)})`)
  for (const property of [
    ...habits.textProperties(role, scope),
    ...(role === 'label' ? habits.labelEchoes : []),
  ]) {
    const words = habits.text(property, value, language)
    if (!property.startsWith('skosxl:')) {
      patch.add(node, { property, ...words })
      continue
    }
    const label = [
      { property: 'rdf:type', value: expand('skosxl:Label') },
      { property: 'skosxl:literalForm', ...words },
    ]
    const isNamed = !isBlank(node) && !isBlank(habits.uses(property)[0].value)
    const holder = isNamed ? `${node}-${fingerprint(`${role} ${language} ${value}`)}` : patch.addBlank(label)
    patch.add(node, { property, value: holder })
    for (const statement of label) patch.add(holder, statement)
  }
}
