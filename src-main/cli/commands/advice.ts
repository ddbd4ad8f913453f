import type { Command } from 'commander'
import { baseAddress, destination, type Reply } from '@core/drafting/advice/adviser'
import type { AdviceInput, AnnouncedAdviser } from '@core/drafting/advice/take'
import { InputError } from '@core/input-error'
import { readText } from '@core/io/text'
import type { JobContext } from '@core/runtime/context'
import { counted } from '@core/wording'
import { once } from '../options'
import { inputFiles, note } from '../terminal'

export interface AdviceOptions {
  advice?: string[]
  adviser?: string
  adviserModel?: string
  purpose?: string
  method?: string
  groups?: boolean
}

/** In bytes. */
const largestAnswer = 4 << 20

export function withAdviceOptions(command: Command): Command {
  return command
    .optionsGroup('Advice from a chat model:')
    .option('--advice <files...>', 'weigh its answers to the questions of espalier ask, saved as text')
    .option('--adviser <url>', 'send the labels to this chat server; the key is ESPALIER_ADVISER_KEY', once)
    .option('--adviser-model <name>', 'the model to ask there', once)
    .option('--purpose <text>', 'tell the adviser what the taxonomy is for', once)
}

/** `found` says that the terms were picked from documents. */
export async function adviceFrom(
  options: AdviceOptions,
  context: JobContext,
  found = false,
): Promise<AdviceInput> {
  const { advice = [], adviser, adviserModel, purpose, method = 'evidence' } = options
  if (adviser === undefined && adviserModel !== undefined)
    throw new InputError('--adviser-model needs --adviser, the address of the chat server.')
  if (method !== 'evidence' && (advice.length > 0 || adviser !== undefined))
    throw new InputError(`Advice belongs to --method evidence, not to --method ${method}.`)
  const answers = []
  for (const file of inputFiles(advice))
    answers.push({ name: file.name, text: await readText(context.open(file), largestAnswer) })
  return {
    answers,
    adviser: adviser === undefined ? undefined : await adviserAt(baseAddress(adviser), adviserModel, context),
    question: { purpose, found, noHeadings: options.groups === false || undefined },
  }
}

async function adviserAt(
  address: string,
  chosen: string | undefined,
  { cache }: JobContext,
): Promise<AnnouncedAdviser> {
  const { ChatServer } = await import('../../adviser/chat-server')
  const server = new ChatServer(address, process.env.ESPALIER_ADVISER_KEY)
  const models = chosen === undefined ? await server.models() : [chosen]
  if (models.length !== 1)
    throw new InputError(
      `Name a model with --adviser-model. The server has: ${models.slice(0, 20).join(', ') || 'none'}.`,
    )
  const [name] = models
  const keyOf = (question: string): string =>
    `adviser ${cache?.digest(JSON.stringify([address, name, question]))}`
  return {
    name,
    announce: (terms, questions) =>
      note(
        `Sending the labels of ${counted(terms, 'term')} to ${name} at ${destination(address)}, in about ${counted(questions, 'request')}. espalier ask shows the text.`,
      ),
    // The same answers lead to the same questions, so a second run finds the first one's in the cache.
    async ask(question) {
      const known = (await cache?.get(keyOf(question))) as Reply | undefined
      const onWait = (status: string): void => note(`${name}: ${status}.`)
      return known ? { ...known, tokens: 0 } : server.ask(name, question, { onWait })
    },
    remember: async (question, reply) => cache?.put(keyOf(question), reply),
  }
}

export const adviceCommands: Command[] = []
