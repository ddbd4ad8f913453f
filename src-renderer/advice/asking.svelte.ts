import { askAll } from '@core/drafting/advice/ask-all'
import {
  Consultation,
  type ConsultationOptions,
  type Question,
  type TakenAnswer,
} from '@core/drafting/advice/consultation'
import { messageOf } from '@core/input-error'
import { counted, grouped } from '@core/wording'
import { app } from '../state/app.svelte'
import { applyEdit } from '../state/editing'
import type { Session } from '../state/session.svelte'

/** In milliseconds. */
const statusInterval = 400

/** One round of questions, as the dialog shows it. Each answer is stored as soon as it is read. */
export class Asking {
  question = $state.raw<Question>()
  questionsLeft = $state(0)
  termsLeft = $state(0)
  /** The latest first. */
  taken = $state.raw<TakenAnswer[]>([])
  tokens = $state(0)
  /** What the request under way is waiting for. Absent when there is none. */
  status = $state<string>()
  error = $state<string>()
  readonly size: number

  private readonly consultation: Consultation
  private isCancelled = false

  constructor(
    private readonly session: Session,
    options: ConsultationOptions,
  ) {
    this.consultation = new Consultation(session.hierarchy, options)
    this.size = this.consultation.size
    this.refresh()
  }

  get progress(): string {
    return [
      `${grouped(this.size - this.termsLeft)} of ${counted(this.size, 'term')}`,
      ...(this.tokens > 0 ? [`${counted(this.tokens, 'token')} used`] : []),
      this.status || 'waiting for the server',
    ].join(' · ')
  }

  reword(options: Pick<ConsultationOptions, 'purpose' | 'found'>): void {
    Object.assign(this.consultation.options, options)
    this.refresh()
  }

  startOver(): void {
    this.consultation.startOver()
    this.refresh()
  }

  skip(): void {
    this.consultation.skip(this.question!)
    this.refresh()
  }

  /** Whether the answer was of use. */
  async paste(text: string): Promise<boolean> {
    return this.guarded(async () => {
      await this.store(this.consultation.take(text, 'your chat', this.question))
      return this.taken[0].isOfUse
    })
  }

  async send(model: string): Promise<void> {
    this.status = ''
    this.isCancelled = false
    const poll = setInterval(async () => {
      const status = await window.espalier.adviserStatus()
      if (this.status !== undefined) this.status = status
    }, statusInterval)
    await this.guarded(async () => {
      for await (const exchange of askAll(this.consultation, {
        name: model,
        ask: (question) => window.espalier.askAdviser(question),
      })) {
        this.tokens += exchange.tokens
        await this.store(exchange)
        if (this.isCancelled) break
      }
      return true
    })
    clearInterval(poll)
    this.status = undefined
  }

  cancel(): void {
    if (this.status === undefined) return
    this.isCancelled = true
    void window.espalier.cancelAdviser()
  }

  private async store(answer: TakenAnswer): Promise<void> {
    if (answer.advice) {
      await applyEdit(this.session, { type: 'advise', answers: [answer.advice] })
      // It describes the draft as it was without advice.
      app.report = undefined
    }
    this.taken = [answer, ...this.taken]
    this.refresh()
  }

  /** A failure is shown as `error`, and gives false. */
  async guarded(work: () => Promise<boolean>): Promise<boolean> {
    this.error = undefined
    try {
      return await work()
    } catch (error) {
      if (!this.isCancelled || this.status === undefined) this.error = messageOf(error)
      return false
    }
  }

  private refresh(): void {
    this.question = this.consultation.question()
    this.questionsLeft = this.consultation.questionsLeft
    this.termsLeft = this.consultation.pending.length
  }
}
