import * as z from 'zod'
import type { JobContext } from '../../runtime/context'
import type { Hierarchy } from '../../taxonomy/hierarchy'
import { counted, firstOf, grouped } from '../../wording'
import type { Adviser } from './adviser'
import type { TakenAnswer } from './consultation'

export interface AnnouncedAdviser extends Adviser {
  /** Called before the first question, to tell the user what is about to be sent. */
  announce(terms: number, questions: number): void
}

export const questionSchema = z
  .object({ purpose: z.string(), found: z.boolean(), noHeadings: z.boolean() })
  .partial()

/** The fields of a draft's input that bring new advice. */
export const adviceInput = {
  /** Answers that were saved as text. */
  answers: z.array(z.object({ name: z.string(), text: z.string() })).optional(),
  /** A function cannot cross processes, so only the command line can make a draft ask. */
  adviser: z.custom<AnnouncedAdviser>((value) => typeof (value as Adviser)?.ask === 'function').optional(),
  question: questionSchema.optional(),
}
export type AdviceInput = z.infer<z.ZodObject<typeof adviceInput>>

export const bringsAdvice = ({ answers, adviser }: AdviceInput): boolean =>
  Boolean(answers?.length || adviser)

/** Adds the answers that are of use to a drafted hierarchy, which must be ranked again if they place terms. */
export async function takeAdvice(
  hierarchy: Hierarchy,
  { answers = [], adviser, question }: AdviceInput,
  context: JobContext,
): Promise<{ lines: string[]; placesTerms: boolean }> {
  const { Consultation } = await import('./consultation')
  const consultation = new Consultation(hierarchy, { ...question })
  const lines: string[] = []
  let placesTerms = false
  const keep = (source: string, { advice, summary, remarks, proposals = [] }: TakenAnswer): void => {
    if (advice) hierarchy.advice.set(advice.id, advice)
    if (advice?.entries.some(({ concept, given }) => concept && !given)) placesTerms = true
    lines.push([`${source}: ${summary}`, ...remarks, ...proposals].join(' '))
  }
  for (const { name, text } of answers) keep(name, consultation.take(text, name))

  if (adviser && consultation.pending.length > 0) {
    const { askAll } = await import('./ask-all')
    adviser.announce(consultation.pending.length, consultation.questionsLeft)
    let tokens = 0
    const report = (status = 'waiting'): void =>
      context.report({
        stage: `Asking ${adviser.name} (${counted(tokens, 'token')} used): ${status}`,
        share: 1 - consultation.pending.length / consultation.size,
      })
    report()
    for await (const exchange of askAll(consultation, adviser, report)) {
      keep(adviser.name, exchange)
      tokens += exchange.tokens
      report()
    }
    if (tokens > 0) lines.push(`${adviser.name} used ${counted(tokens, 'token')}.`)
  }

  const { pending, size } = new Consultation(hierarchy)
  if (pending.length === size && size > 0) lines.push('The draft was made without advice.')
  else if (pending.length > 0)
    lines.push(
      `Left out by the adviser, and drafted as usual (${grouped(pending.length)}): ${firstOf(
        pending.map((id) => hierarchy.label(id)),
        20,
      )}.`,
    )
  return { lines, placesTerms }
}
