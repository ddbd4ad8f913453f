import type { Advice, AdviceEntry } from '../../taxonomy/advice'
import { newConceptId } from '../../taxonomy/concept-id'
import type { Hierarchy } from '../../taxonomy/hierarchy'
import type { ConceptId } from '../../taxonomy/model'
import { isVocabulary } from '../../taxonomy/vocabulary'
import { judgeAnswer, type Judgement } from './judge'
import { Names } from './names'
import { questionOutline } from './question-outline'
import { headingsQuestionText, isQuestion, questionText } from './question-text'
import { readAnswer } from './read-answer'
import { advisedTerms, termsInScope, type Scope } from './scope'

export interface ConsultationOptions {
  scope?: Scope
  /** What the user says that the taxonomy is for. */
  purpose?: string
  /** The terms were found in documents, so the adviser may also name synonyms and what is no concept. */
  found?: boolean
  noHeadings?: boolean
}

export interface Question {
  text: string
  /** The terms that it asks to place. None when it asks for the headings of a long list. */
  terms: ConceptId[]
}

export interface TakenAnswer extends Judgement {
  /** Absent when it is of no use. */
  advice?: Advice
}

const mostTerms = 250
const fewestTerms = 15

/** The questions that a draft raises, one after another, each in the light of the answers so far. */
export class Consultation {
  /** The terms still to ask about. */
  pending: ConceptId[]
  /** How many there were at the start. */
  readonly size: number
  readonly options: ConsultationOptions
  private readonly scope: Scope
  private readonly advice: Advice[]
  private readonly isLong: boolean
  private names?: Names
  private termsAtOnce = mostTerms
  private needsHeadings: boolean

  constructor(
    private readonly hierarchy: Hierarchy,
    options: ConsultationOptions = {},
  ) {
    this.scope = options.scope ?? { type: 'all' }
    this.advice = [...hierarchy.advice.values()].sort((a, b) => a.order - b.order)
    const terms = termsInScope(hierarchy, this.scope)
    const advised = advisedTerms(hierarchy)
    this.pending = terms.filter((id) => !advised.has(id))
    // Whoever picks a branch, or the unsorted, wants them asked about again.
    if (this.scope.type !== 'all' && this.pending.length === 0) this.pending = terms
    this.size = terms.length
    this.isLong = terms.length > mostTerms
    this.options = { ...options, noHeadings: options.noHeadings || isVocabulary(hierarchy) }
    const hasHeadings = [...hierarchy.concepts.values()].some(({ heading, status }) => heading && !status)
    this.needsHeadings =
      this.scope.type === 'all' && !this.options.noHeadings && !hasHeadings && this.advice.length === 0
  }

  /** Asks about the whole scope again, for a second opinion. */
  startOver(): void {
    this.pending = termsInScope(this.hierarchy, this.scope)
  }

  /** If every answer is whole. */
  get questionsLeft(): number {
    return Math.ceil(this.pending.length / this.termsAtOnce) + Number(this.opensWithHeadings)
  }

  private get opensWithHeadings(): boolean {
    return this.needsHeadings && this.pending.length > this.termsAtOnce
  }

  /** It stays the same until it is answered or skipped. */
  question(): Question | undefined {
    const { hierarchy, options } = this
    this.pending = this.pending.filter((id) => hierarchy.concepts.has(id))
    const { pending, termsAtOnce } = this
    const labels = (ids: ConceptId[]): string[] =>
      ids.map((id) => hierarchy.ownLabel(id)).sort(new Intl.Collator('en').compare)
    if (pending.length === 0) return undefined
    if (this.opensWithHeadings) {
      // An even sample of the outline covers each of the drafter's groups in proportion.
      const sample = Array.from(
        { length: termsAtOnce },
        (_, at) => pending[Math.floor((at * pending.length) / termsAtOnce)],
      )
      const broadest = pending
        .toSorted((a, b) => hierarchy.childLinks(b).length - hierarchy.childLinks(a).length)
        .slice(0, termsAtOnce / 10)
      return {
        terms: [],
        text: headingsQuestionText(
          labels([...new Set([...broadest, ...sample])]),
          pending.length,
          options.purpose,
        ),
      }
    }
    const terms = pending.slice(0, Math.ceil(pending.length / this.questionsLeft))
    const outline = questionOutline(hierarchy, terms, this.scope, this.advice)
    return { terms, text: questionText({ ...options, terms: labels(terms), outline, isPart: this.isLong }) }
  }

  skip({ terms }: Question): void {
    this.settle(new Set(terms))
  }

  /** False when the questions are as short as they get. */
  askLess({ terms }: Question): boolean {
    const asked = terms.length || this.termsAtOnce
    if (asked <= fewestTerms) return false
    this.termsAtOnce = Math.max(fewestTerms, Math.ceil(asked / 2))
    return true
  }

  /** The caller stores the advice. Terms that the answer leaves out stay pending. */
  take(text: string, adviser: string, question?: Question, isCutOff = false): TakenAnswer {
    const { hierarchy } = this
    if (isQuestion(text))
      return { isOfUse: false, summary: 'This is the question, not its answer.', remarks: [] }
    this.names ??= new Names([...hierarchy.concepts.values()].filter(({ status }) => status !== 'proposed'))
    const asked = question?.terms.flatMap((id) => hierarchy.concepts.get(id) ?? [])
    const reading = readAnswer(text, this.names, { asked, isCutOff })
    // The answer may be to a question that was copied earlier, when the parts were cut differently.
    const isStranger = ({ concept, given }: AdviceEntry): boolean =>
      Boolean(given) && !question!.text.includes(`${hierarchy.ownLabel(concept!)}\n`)
    if (question && reading.entries.filter(isStranger).length > 5)
      return this.take(text, adviser, undefined, isCutOff)
    const judgement = judgeAnswer(hierarchy, reading, asked, this.pending.length)
    if (!judgement.isOfUse) return judgement

    const { entries, notConcepts, synonyms, answered } = reading
    if (!question && answered.size < 0.9 * this.size) this.markBranchTops(entries)
    // The same answer, taken twice, replaces itself.
    const id = newConceptId(text.trim(), () => false)
    const order = (this.advice.at(-1)?.order ?? 0) + 1
    const advice = { id, order, adviser, text, entries, notConcepts, synonyms }
    this.advice.push(advice)
    this.settle(answered)
    return { ...judgement, advice }
  }

  /** An answer about a part of the list begins at that part's top, which is not to say that it has no parent. */
  private markBranchTops(entries: AdviceEntry[]): void {
    for (const { above } of entries) {
      const top = entries[above ?? -1]
      if (top?.concept && top.above === undefined && this.hierarchy.parentLinks(top.concept).length > 0)
        top.given = true
    }
  }

  private settle(terms: Set<ConceptId>): void {
    this.needsHeadings = false
    this.pending = this.pending.filter((id) => !terms.has(id))
  }
}
