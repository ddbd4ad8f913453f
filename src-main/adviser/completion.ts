import * as z from 'zod'
import type { Reply } from '@core/drafting/advice/adviser'
import { InputError } from '@core/input-error'
import { counted, oneLine } from '@core/wording'

/** In characters. It leaves room for a long stream of reasoning, at a few hundred for each token. */
const longestBody = 64_000_000

/** Reasoning comes in fields of its own, or in parts of another type, and is passed over. */
const messageSchema = z.object({
  content: z
    .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
    .nullish(),
  refusal: z.string().nullish(),
})

/** A whole completion, or one chunk of a stream. */
const completionSchema = z.object({
  choices: z
    .array(
      z.object({
        message: messageSchema.nullish(),
        delta: messageSchema.nullish(),
        finish_reason: z.string().nullish(),
      }),
    )
    .nullish(),
  usage: z.object({ total_tokens: z.number().optional() }).nullish(),
})

/** Reads server-sent events, or the one JSON document of a server that does not stream. */
export async function readCompletion(
  body: AsyncIterable<string>,
  longestOutline: number,
  onStatus?: (status: string) => void,
): Promise<Reply> {
  const reply: Reply = { text: '', isCutOff: false }
  let refusal = ''
  let hasChoice = false
  let isFinished = false
  const take = (json: string): void => {
    const value = parseJson(json)
    const error = errorIn(value)
    if (error) throw new InputError(oneLine(error))
    const { choices, usage } = completionSchema.safeParse(value).data ?? {}
    reply.tokens = usage?.total_tokens ?? reply.tokens
    if (!choices?.length) return
    const { message, delta, finish_reason: ending } = choices[0]
    const { content, refusal: refused } = delta ?? message ?? {}
    reply.text += Array.isArray(content)
      ? content.map(({ type, text }) => (type === 'text' && text) || '').join('')
      : (content ?? '')
    refusal += refused ?? ''
    hasChoice = true
    isFinished ||= Boolean(ending || !delta)
    reply.isCutOff ||= ending === 'length' || ending === 'content_filter'
  }

  let document = ''
  let rest = ''
  for await (const chunk of bounded(body)) {
    const lines = chunk.split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop()!
    for (const line of lines) {
      if (line.startsWith('data:')) take(line.slice(5))
      else if (!hasChoice) document += line
      isFinished ||= /^data: ?\[DONE\]/.test(line)
    }
    const outline = reply.text.includes('<think') ? (reply.text.split(/<\/think\w*>/)[1] ?? '') : reply.text
    if (outline.length > longestOutline && !isFinished) return { ...reply, isCutOff: true }
    onStatus?.(outline ? `${counted(outline.split('\n').length, 'line')} received` : 'the model is thinking')
  }
  take(rest.startsWith('data:') ? rest.slice(5) : document + rest)
  if (!hasChoice)
    throw new InputError('the reply is not a chat completion. Check the address: it usually ends in /v1.')
  if (refusal) throw new InputError(`the model declined: ${oneLine(refusal).slice(0, 300)}`)
  return { ...reply, isCutOff: reply.isCutOff || !isFinished }
}

async function* bounded(body: AsyncIterable<string>): AsyncGenerator<string> {
  let length = 0
  for await (const chunk of body) {
    if ((length += chunk.length) > longestBody) throw new InputError('the reply does not end.')
    yield chunk
  }
}

export async function textOf(body: AsyncIterable<string>): Promise<string> {
  let text = ''
  for await (const chunk of bounded(body)) text += chunk
  return text
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

const errorSchema = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
])

export function errorIn(value: unknown): string | undefined {
  return errorSchema.safeParse(Array.isArray(value) ? value[0] : value).data
}
