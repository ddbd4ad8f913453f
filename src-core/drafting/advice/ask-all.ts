import type { Adviser } from './adviser'
import type { Consultation, TakenAnswer } from './consultation'

export interface Exchange extends TakenAnswer {
  tokens: number
}

/** A model that fails this often in a row will not do better, and may be costing money. */
const mostFailures = 3

/**
 * Puts every question to an adviser. Each answer is yielded before the next request, so that it can be stored.
 * Terms that an answer drops are asked once more; after a cut-off answer, the questions get shorter.
 */
export async function* askAll(
  consultation: Consultation,
  adviser: Adviser,
  onStatus?: (status: string) => void,
): AsyncGenerator<Exchange> {
  const askedBefore = new Set<string>()
  let failures = 0
  for (let question; failures < mostFailures && (question = consultation.question());) {
    const reply = await adviser.ask(question.text, onStatus)
    const { text, isCutOff, tokens = 0 } = reply
    const taken = consultation.take(text, adviser.name, question, isCutOff)
    if (taken.isOfUse) await adviser.remember?.(question.text, reply)
    const asksLess = isCutOff && consultation.askLess(question)
    const wasRefused = isCutOff && text === ''
    if (!asksLess) {
      const isHopeless = (id: string): boolean =>
        !taken.isOfUse || askedBefore.size === askedBefore.add(id).size
      consultation.skip({ ...question, terms: question.terms.filter(isHopeless) })
    }
    if (taken.isOfUse) failures = 0
    else if (!(wasRefused && asksLess)) failures++
    const summary = wasRefused
      ? `The question is too long for the model’s context${asksLess ? ', so it is split' : ''}.`
      : taken.summary
    yield { ...taken, summary, tokens }
  }
}
