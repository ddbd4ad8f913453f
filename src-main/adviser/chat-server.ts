import { setTimeout as sleep } from 'node:timers/promises'
import { baseAddress, checkKey, type Reply } from '@core/drafting/advice/adviser'
import { InputError, messageOf } from '@core/input-error'
import { oneLine } from '@core/wording'
import { errorIn, parseJson, readCompletion, textOf } from './completion'

export interface CallOptions {
  signal?: AbortSignal
  /** Told in words how much has arrived. */
  onStatus?(status: string): void
  /** Told in words why the next attempt must wait. */
  onWait?(status: string): void
  /** The seconds for which the server may stay silent. A model on a laptop can think for minutes. */
  patience?: number
}

const attempts = 4
const longestWait = 120
const tooLong =
  /context.{0,20}(?:length|size|window)|too (?:long|large)|too many tokens|maximum.{0,30}tokens/i

/** A failure that the server may get over. */
class Passing extends InputError {
  constructor(
    message: string,
    readonly retryAfter?: number,
  ) {
    super(message)
  }
}

class Refusal extends InputError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message)
  }
}

/** A server that speaks OpenAI's chat completions. */
export class ChatServer {
  private readonly address: string
  private readonly host: string
  private readonly key?: string
  private streams = true

  constructor(address: string, key?: string) {
    this.address = baseAddress(address)
    this.host = new URL(this.address).host
    this.key = key?.trim() || undefined
    if (this.key) checkKey(this.address, this.key)
  }

  async models(options: CallOptions = {}): Promise<string[]> {
    const list = await this.attempt('models', undefined, { patience: 20, ...options }, async (body) =>
      parseJson(await textOf(body)),
    )
    const { data } = (list ?? {}) as { data?: { id?: unknown }[] }
    if (!Array.isArray(data))
      throw new InputError(`${this.host} sent no list of models. Check the address: it usually ends in /v1.`)
    return data.flatMap((model) => (typeof model?.id === 'string' ? model.id : [])).sort()
  }

  /** Sets no temperature and no limit on tokens, since models differ in which of them they accept. */
  async ask(model: string, question: string, options: CallOptions = {}): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      const request = {
        model,
        messages: [{ role: 'user', content: question }],
        ...(this.streams && { stream: true, stream_options: { include_usage: true } }),
      }
      try {
        // An outline is little longer than its list. Far beyond that, the model is going round in circles.
        const longest = 4 * question.length
        const reply = await this.attempt('chat/completions', request, options, (body) =>
          readCompletion(body, longest, options.onStatus),
        )
        return { ...reply, text: this.withoutKey(reply.text) }
      } catch (error) {
        if (error instanceof Refusal && (error.status === 413 || tooLong.test(error.message)))
          return { text: '', isCutOff: true }
        if (error instanceof Refusal && this.streams && /\bstream/i.test(error.message)) {
          this.streams = false
          continue
        }
        if (!(error instanceof Passing) || attempt >= attempts) throw error
        const seconds = error.retryAfter ?? 2 ** (attempt - 1)
        if (seconds > longestWait)
          throw new InputError(`${error.message} It asks you to wait ${Math.ceil(seconds / 60)} minutes.`)
        options.onWait?.(`the server is busy; trying again in ${Math.ceil(seconds)} s`)
        await sleep(seconds * 1000, undefined, { signal: options.signal })
      }
    }
  }

  private async attempt<Result>(
    path: string,
    request: object | undefined,
    { signal, patience = 290 }: CallOptions,
    read: (body: AsyncIterable<string>) => Promise<Result>,
  ): Promise<Result> {
    signal?.throwIfAborted()
    const call = new AbortController()
    const abort = (): void => call.abort()
    const silence = setTimeout(abort, patience * 1000)
    signal?.addEventListener('abort', abort)
    try {
      const response = await fetch(`${this.address}/${path}`, {
        method: request ? 'POST' : 'GET',
        headers: {
          'Content-Type': 'application/json',
          ...(this.key && { Authorization: `Bearer ${this.key}` }),
        },
        body: request && JSON.stringify(request),
        // The user agreed to this address and no other.
        redirect: 'manual',
        signal: call.signal,
      })
      const body = decoded(response, () => silence.refresh())
      if (!response.ok) throw this.failure(response, await textOf(body))
      return await read(body)
    } catch (error) {
      signal?.throwIfAborted()
      if (error instanceof Passing || error instanceof Refusal) throw error
      if (error instanceof InputError)
        throw new Refusal(this.withoutKey(`${this.host}: ${error.message}`), 200)
      if (call.signal.aborted) throw new InputError(`${this.host} sent nothing for ${patience} seconds.`)
      const { code, message } = ((error as Error).cause ?? {}) as { code?: string; message?: string }
      if (code === 'ECONNRESET' || code === 'UND_ERR_SOCKET')
        throw new Passing(`${this.host} broke off the connection.`)
      const cause =
        code === 'ECONNREFUSED'
          ? 'nothing is listening there. Is the server running?'
          : `${message || messageOf(error)}.`
      throw new InputError(this.withoutKey(`Cannot reach ${this.host}: ${cause}`))
    } finally {
      clearTimeout(silence)
      signal?.removeEventListener('abort', abort)
      abort()
    }
  }

  private failure({ status, headers }: Response, body: string): InputError {
    const detail = oneLine(this.withoutKey(errorIn(parseJson(body)) ?? '')).slice(0, 300)
    const said = `(${status}${detail && `: ${detail}`}).`
    if (status < 400)
      return new Refusal(
        `${this.host} redirects to another address, where nothing was sent. Give the final address if you trust it.`,
        status,
      )
    if (status === 401 || status === 403)
      return new Refusal(`${this.host} ${this.key ? 'refused the key' : 'needs a key'} ${said}`, status)
    if (status === 404)
      return new Refusal(
        `${this.host} has no such model or path ${said} The address usually ends in /v1.`,
        status,
      )
    if (status === 429 && !body.includes('insufficient_quota') && !/too large/i.test(detail))
      return new Passing(`${this.host} is limiting requests ${said}`, secondsIn(headers.get('Retry-After')))
    if ((status >= 500 || status === 408) && !tooLong.test(detail))
      return new Passing(`${this.host} failed ${said}`, secondsIn(headers.get('Retry-After')))
    return new Refusal(`${this.host} refused the request ${said}`, status)
  }

  /** Servers quote a key that they refuse. A short one is a placeholder such as "none", and may be part of a term. */
  private withoutKey(text: string): string {
    return this.key && this.key.length >= 8 ? text.replaceAll(this.key, '[key]') : text
  }
}

async function* decoded({ body }: Response, onChunk: () => void): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  for await (const chunk of body ?? []) {
    onChunk()
    yield decoder.decode(chunk, { stream: true })
  }
}

/** `Retry-After` holds seconds or a date. */
function secondsIn(header: string | null): number | undefined {
  if (!header) return undefined
  const seconds = /^[\d.]+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds)
}
