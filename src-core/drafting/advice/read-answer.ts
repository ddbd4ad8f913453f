import { InputError } from '../../input-error'
import type { Advice, AdviceEntry } from '../../taxonomy/advice'
import type { Concept, ConceptId } from '../../taxonomy/model'
import { tidyLabel } from '../../taxonomy/names'
import { grouped } from '../../wording'
import { answerOutline, type OutlineItem } from './answer-outline'
import type { Mark } from './answer-marks'
import { isRespelling, looseKey, type Names } from './names'

export const longestAnswer = 2_000_000

export interface Reading extends Pick<Advice, 'entries' | 'notConcepts' | 'synonyms'> {
  /** The terms that it places, or calls synonyms or no concepts. */
  answered: Set<ConceptId>
  repeated: string[]
  madeUp: string[]
  isCutOff: boolean
}

export interface ReadingOptions {
  /** The terms of the question, if it is known. Any others in the answer are only places for these. */
  asked?: Concept[]
  /** The server said so. */
  isCutOff?: boolean
}

const notConceptsHeading = /^(?:not|no|non)[- ](?:a )?concepts?$/i
const leftoversHeading =
  /^(?:others?|misc\.?|miscellaneous|un(?:sorted|placed|classified|categori[sz]ed))(?: terms)?$/i

/** Reads a chat's answer. Whatever it says, the entries name each concept once and form no cycle. */
export function readAnswer(text: string, names: Names, options: ReadingOptions = {}): Reading {
  if (text.length > longestAnswer)
    throw new InputError(
      `The answer is longer than ${grouped(longestAnswer)} characters, so it is no outline.`,
    )
  const { items, isOpen } = answerOutline(text, names)
  // A list of headings may name terms, but places none.
  const isTopLevel = items.every(
    ({ named, isHeading, hasChildren }) => named.length === 0 || (isHeading && !hasChildren),
  )
  const asked = options.asked || isTopLevel ? new Set(options.asked) : undefined
  const seen = new Set(items.flatMap(({ named, synonyms }) => [...named, ...synonyms]))
  const missing = (options.asked ?? []).filter((concept) => !seen.has(concept))
  const isCutOff = options.isCutOff || (isOpen && (!options.asked || missing.length > 0))
  // "solar" may be all that arrived of "solar power".
  if (isCutOff && !text.endsWith('\n')) items.pop()
  matchRespellings(items, missing)

  const reading: Reading = {
    entries: [],
    notConcepts: [],
    synonyms: [],
    answered: new Set(),
    repeated: [],
    madeUp: [],
    isCutOff,
  }
  const { entries, answered } = reading
  const entryOfKey = new Map<Concept | string, number>()
  /** The entry that each item's children go below. */
  const places = new Map<OutlineItem | undefined, number | undefined>()
  const dismissals = new Set<OutlineItem | undefined>()
  const title = titleOf(items)
  const isAsked = (concept: Concept): boolean => asked?.has(concept) ?? true

  const place = (key: Concept | string, entry: AdviceEntry, item: OutlineItem): void => {
    const at = entryOfKey.get(key) ?? entries.push(entry) - 1
    entryOfKey.set(key, at)
    places.set(item, at)
    // The first parent stands. A line that only leads to others may come before the one that places it.
    const above = places.get(item.above)
    if (entries[at].above !== undefined) return
    Object.assign(entries[at], storedMark(item.mark, names))
    if (above !== undefined && !leadsTo(entries, above, at)) entries[at].above = above
  }

  for (const item of items) {
    places.set(item, places.get(item.above))
    const fresh = item.named.filter((each) => isAsked(each) && !answered.has(each.id))
    const isExact = (each: Concept): boolean => each.label === item.text
    const concept = fresh.find(isExact) ?? item.named.find(isExact) ?? fresh[0] ?? item.named.at(0)
    if (concept && !concept.heading) {
      if (answered.has(concept.id) && !item.hasChildren) reading.repeated.push(concept.label)
      if (dismissals.has(item.above)) {
        if (fresh.includes(concept)) reading.notConcepts.push(concept.id)
      } else {
        place(concept, { concept: concept.id, ...(!isAsked(concept) && { given: true }) }, item)
      }
      if (isAsked(concept)) answered.add(concept.id)
      for (const synonym of item.synonyms) {
        if (!isAsked(synonym) || answered.has(synonym.id)) continue
        reading.synonyms.push({ concept: synonym.id, of: concept.id })
        answered.add(synonym.id)
      }
    } else if (!concept && notConceptsHeading.test(item.text)) {
      dismissals.add(item)
    } else if (concept || item.isHeading || item.hasChildren) {
      const heading = concept?.label ?? tidyLabel(item.text)
      if (concept || (item !== title && !leftoversHeading.test(heading)))
        place(looseKey(heading), { heading }, item)
    } else if (item.above) {
      reading.madeUp.push(item.text)
    }
  }
  return reading
}

function storedMark({ doubt, chance, rival }: Mark, names: Names): AdviceEntry {
  const named = rival === undefined ? undefined : names.match([{ text: rival }])?.named[0].id
  const isNone = /^["“]?(?:none|no parent)\b/i.test(rival ?? '')
  return {
    ...(doubt !== 0 && { doubt }),
    ...(chance !== undefined && { chance }),
    ...((named !== undefined || isNone) && { rival: named ?? null }),
  }
}

function leadsTo(entries: AdviceEntry[], from: number | undefined, goal: number): boolean {
  while (from !== undefined && from !== goal) from = entries[from].above
  return from === goal
}

/** A line above the whole outline, such as "# Taxonomy" or "Here it is:", sorts nothing. */
function titleOf(items: OutlineItem[]): OutlineItem | undefined {
  const tops = items.filter(({ above, hasChildren, named }) => !above && (hasChildren || named.length > 0))
  if (tops.length !== 1) return undefined
  const children = items.filter(({ above }) => above === tops[0])
  const isTitle =
    !tops[0].isHeading || children.every(({ hasChildren, isHeading }) => hasChildren || isHeading)
  return isTitle &&
    (children.length === 1 || children.some(({ named }) => named.length === 0) || !tops[0].isHeading)
    ? tops[0]
    : undefined
}

function matchRespellings(items: OutlineItem[], missing: Concept[]): void {
  const labels = missing.map(({ label }) => label.toLowerCase())
  for (const item of items) {
    if (item.named.length > 0 || item.isHeading) continue
    const text = item.text.toLowerCase()
    const found = missing.filter((_, at) => isRespelling(labels[at], text))
    if (found.length === 1) item.named = found
  }
}
