import { expect, test } from 'vitest'
import { askAll } from '@core/drafting/advice/ask-all'
import { Consultation } from '@core/drafting/advice/consultation'
import { candidatesIn } from '@core/drafting/advice/ranking-chances'
import { adviceReasons } from '@core/drafting/advice/reasons'
import { weighAdvice } from '@core/drafting/advice/weigh'
import { noDecisions } from '@core/drafting/decisions'
import { emptyTaxonomy } from '@core/taxonomy/defaults'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Link } from '@core/taxonomy/model'
import type { Ranking } from '@core/taxonomy/ranking'
import { answerLongList, longList, termsAsked } from '../../../support/advice'

const parentOf = (term: string) => term.split(' ').slice(1).join(' ')

/** A draft of the long list in which each term is its own ID, and has its true parent as a candidate. */
function drafted(size: number, link: (child: string) => Partial<Link> | undefined = () => ({})) {
  const terms = longList(size)
  const children = terms.filter(parentOf)
  return new Hierarchy({
    ...emptyTaxonomy(),
    concepts: terms.map((id) => ({
      id,
      label: id,
      synonyms: [],
      definition: 'confidential',
      published: true,
    })),
    links: children.flatMap((child) =>
      link(child) ? { child, parent: parentOf(child), status: 'proposed' as const, ...link(child) } : [],
    ),
    estimates: children.map((id) => ({ id, candidates: [{ parent: parentOf(id), probability: 0.6 }] })),
  })
}

async function consult(
  consultation: Consultation,
  reply: (question: string) => { text: string; isCutOff: boolean },
) {
  const questions: string[] = []
  const ask = async (question: string) => (questions.push(question), reply(question))
  const exchanges = []
  for await (const exchange of askAll(consultation, { name: 'model', ask })) exchanges.push(exchange)
  return { questions, exchanges }
}

test('1,000 terms take five questions: headings first, then each term once, beside its likely parents', async () => {
  const consultation = new Consultation(drafted(1000))
  expect(consultation.questionsLeft).toBe(5)
  const { questions } = await consult(consultation, (question) => ({
    text: answerLongList(question),
    isCutOff: false,
  }))
  const [first, ...parts] = questions
  expect(first).toContain('First propose its top level')
  expect(parts.flatMap(termsAsked).sort()).toEqual(longList(1000).sort())
  expect(parts).toHaveLength(4)
  for (const part of parts) {
    expect(part.split('\n')).toEqual(
      expect.arrayContaining(['# Grown things', ...termsAsked(part).map(parentOf)]),
    )
    expect(part).not.toContain('confidential')
  }
})

test('new terms in a vocabulary come with their likely parents only, and no headings', () => {
  const isNew = (term: string) => term === 'half-red wild bolt'
  const { text, terms } = new Consultation(
    drafted(1000, (term) => (isNew(term) ? undefined : { status: 'accepted', decided: 'import' })),
  ).question()!
  expect(terms).toEqual(['half-red wild bolt'])
  expect(text).toContain('Add no headings')
  expect(text).toContain('The outline so far:\n\nbolt\n  wild bolt\n\nThe terms:')
})

test('a branch and the unsorted are asked about alone, and the drafter’s links are not shown', () => {
  const hierarchy = drafted(30, (term) => (term === 'old cheese' ? undefined : {}))
  const branch = new Consultation(hierarchy, { scope: { type: 'branch', concept: 'bolt' } }).question()!
  expect(branch.terms.toSorted()).toEqual(
    longList(30)
      .filter((term) => parentOf(term) === 'bolt')
      .sort(),
  )
  const unsorted = new Consultation(hierarchy, { scope: { type: 'unsorted' } }).question()!
  expect(unsorted.terms).toContain('old cheese')
  expect(unsorted.terms).not.toContain('red cheese')
  expect(unsorted.text).not.toMatch(/^ /m)
})

test('questions get shorter until the model can answer them', async () => {
  const consultation = new Consultation(drafted(240))
  const { exchanges } = await consult(consultation, (question) => {
    const size = termsAsked(question).length
    if (size > 130 || question.includes('First propose'))
      return { text: size > 130 ? '' : '# A\n# B\n', isCutOff: size > 130 }
    return { text: answerLongList(question).slice(0, size > 70 ? 900 : undefined), isCutOff: size > 70 }
  })
  expect(exchanges[0].summary).toContain('too long for the model’s context, so it is split')
  const placed = exchanges.flatMap(
    ({ advice }) => advice?.entries.flatMap(({ concept, given }) => (given ? [] : (concept ?? []))) ?? [],
  )
  expect(placed.sort()).toEqual(longList(240).sort())
})

test('a model that is of no use three times running is not asked again', async () => {
  const { questions } = await consult(new Consultation(drafted(1000)), () => ({
    text: 'I like cheese.',
    isCutOff: false,
  }))
  expect(questions).toHaveLength(3)
})

/** A drafter that knows nothing of the first 30 terms. */
const conceptIds = longList(30)
const nothing = () => new Float64Array(30).fill(NaN)
const ranking: Ranking = {
  conceptIds,
  parent: new Int32Array(30).fill(-1),
  confidence: nothing(),
  entropy: nothing(),
  similarity: nothing(),
  candidateStarts: new Int32Array(31),
  candidateParents: new Int32Array(),
  candidateProbabilities: new Float64Array(),
}

test('doubt lowers confidence, and an answer loses its trust when the curator keeps overruling it', () => {
  const consultation = new Consultation(drafted(30))
  const text = answerLongList(consultation.question()!.text).replace('small bolt', 'small bolt ?')
  const advice = [consultation.take(text, 'model').advice!]
  const { parent, confidence, entropy } = weighAdvice(ranking, advice, noDecisions()).ranking
  const [sure, doubtful] = ['red bolt', 'small bolt'].map((term) => conceptIds.indexOf(term))
  expect([parent[sure], parent[doubtful]]).toEqual([0, 0])
  expect(confidence[doubtful]).toBeLessThan(confidence[sure] - 0.1)
  expect(entropy[doubtful]).toBeGreaterThan(entropy[sure])

  const rejected = conceptIds.slice(15).map((child) => ({ child, parent: parentOf(child) }))
  const overruled = weighAdvice(ranking, advice, { ...noDecisions(), rejected })
  expect(overruled).toMatchObject({ ranking, headings: [], lines: [expect.stringContaining('Of no use')] })
})

test('confidence follows an answer’s chances, and its second choice is the next candidate', () => {
  const weighed = (mark: (term: string) => string) => {
    const consultation = new Consultation(drafted(30))
    const text = answerLongList(consultation.question()!.text).replace(
      /(?<=^ {4}).+/gm,
      (term) => `${term} (${mark(term)})`,
    )
    const advice = [consultation.take(text, 'model').advice!]
    return { advice, ...weighAdvice(ranking, advice, noDecisions()).ranking }
  }
  const marks: Record<string, string> = { 'red bolt': '80%', 'red cheese': '55%, or: tulip' }
  const { advice, ...graded } = weighed((term) => marks[term] ?? '98%')
  const [sure, fair, poor] = ['small bolt', 'red bolt', 'red cheese'].map((term) => conceptIds.indexOf(term))
  expect(graded.confidence[sure]).toBeGreaterThan(graded.confidence[fair] + 0.05)
  expect(graded.confidence[fair]).toBeGreaterThan(graded.confidence[poor] + 0.1)
  expect(candidatesIn(graded)(poor).map(({ parent }) => conceptIds[parent])).toEqual(['cheese', 'tulip'])
  expect(adviceReasons(advice, (id) => id)('red cheese', 'cheese')).toEqual([
    'The adviser (model) puts it under “cheese”, and is 55% sure. Its second choice is “tulip”.',
  ])
  // The same chance on every line says nothing.
  expect(weighed(() => '99%').confidence).toEqual(weighed(() => '20%').confidence)
})

test('an answer from a file about one branch has no say on the place of that branch', () => {
  const text = `red bolt\n${longList(130)
    .filter((term) => parentOf(term) === 'red bolt')
    .map((term) => `  ${term}\n`)
    .join('')}`
  const { entries } = new Consultation(drafted(130)).take(text, 'file').advice!
  expect(entries.filter(({ given }) => given)).toEqual([{ concept: 'red bolt', given: true }])
})

test('a top level from a file may name terms, or the root alone', () => {
  const taken = (text: string) => new Consultation(drafted(300)).take(text, 'file').summary
  expect(taken('# Made things\n# cheese\n')).toBe('The answer gives a top level of 2 entries.')
  expect(taken('# bolt\n')).toBe('The answer gives a top level of 1 entry.')
  expect(taken('```\n# bolt\n# A\n# A\n# B')).toContain('of no use')
})

test('a few unplaced terms are an answer to a short question, but not to a long one', () => {
  const isOfUse = (size: number, text: string) => {
    const consultation = new Consultation(drafted(size))
    return consultation.take(text, 'model', consultation.question()).isOfUse
  }
  expect(isOfUse(3, '- bolt\n- cheese\n- violin\n')).toBe(true)
  expect(isOfUse(10, '- bolt\n- cheese\n- violin\n')).toBe(false)
})
