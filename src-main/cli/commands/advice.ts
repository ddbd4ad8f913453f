import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { baseAddress, destination, type Reply } from '@core/drafting/advice/adviser'
import type { AdviceInput, AnnouncedAdviser } from '@core/drafting/advice/take'
import { InputError } from '@core/input-error'
import { readText } from '@core/io/text'
import { runJob } from '@core/jobs'
import type { JobContext } from '@core/runtime/context'
import { counted } from '@core/wording'
import { draftInputFrom, withDraftInputOptions, type DraftInputOptions } from '../draft-input'
import { once } from '../options'
import { inputFiles, makeFolder, note, outputFile, terminalContext } from '../terminal'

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
    async ask(question, onStatus) {
      const known = (await cache?.get(keyOf(question))) as Reply | undefined
      const onWait = (status: string): void => note(`${name}: ${status}.`)
      return known ? { ...known, tokens: 0 } : server.ask(name, question, { onWait, onStatus })
    },
    remember: async (question, reply) => cache?.put(keyOf(question), reply),
  }
}

interface AskOptions extends DraftInputOptions, Pick<AdviceOptions, 'advice' | 'purpose'> {
  output?: string
  below?: string
  unsorted?: boolean
}

const ask = withDraftInputOptions(
  new Command('ask').description('write the question to paste into a chat, for draft --advice'),
)
  .optionsGroup('Question:')
  .option('--below <label>', 'ask only about this branch', once)
  .addOption(
    new Option('--unsorted', 'ask only about the terms that the draft leaves unplaced').conflicts('below'),
  )
  .option('--purpose <text>', 'say what the taxonomy is for', once)
  .option('--advice <files...>', 'the answers so far: ask only about the rest')
  .option('-o, --output <path>', 'a file, or for a long list a folder (default: standard output)')
  .action(async (options: AskOptions) => {
    const { output, below, unsorted } = options
    const isFolder =
      output !== undefined &&
      (/[\\/]$/.test(output) || statSync(output, { throwIfNoEntry: false })?.isDirectory())
    const context = terminalContext(options)
    const { input, found } = await draftInputFrom(options, context)
    const advice = await adviceFrom(options, context, found)
    const target = isFolder ? undefined : outputFile(output, 'question.txt')
    const { taxonomy, report } = await runJob('draft', { ...input, ...advice, evidence: 'dropped' }, context)
    const questions = await runJob('questions', { taxonomy, below, unsorted, ...advice.question }, context)
    if (options.advice) report.lines.forEach(note)

    if (questions.length === 0) return note('There is nothing left to ask.')
    if (target && questions.length === 1) {
      await context.write(target, questions[0])
      return note(
        'Paste the question into a chat, and save its reply. Give that file to espalier draft with --advice.',
      )
    }
    if (output === undefined || output === '-')
      throw new InputError(
        `The list takes ${counted(questions.length, 'question')}. Name a folder for them with -o.`,
      )
    await writeFolder(output, questions, context)
    note(
      `Wrote ${counted(questions.length, 'question')} to ${output}. Paste them into one chat, in order, and save each reply. Give those files to espalier draft with --advice.`,
    )
  })

/** Replaces the questions of an earlier run, but not an answer that was saved over one. */
async function writeFolder(folder: string, questions: string[], context: JobContext): Promise<void> {
  const { isQuestion } = await import('@core/drafting/advice/question-text')
  makeFolder(folder)
  const earlier = readdirSync(folder).flatMap((name) =>
    /^question-\d+\.txt$/.test(name) ? join(folder, name) : [],
  )
  const answer = earlier.find((path) => !isQuestion(readFileSync(path, 'utf8')))
  if (answer)
    throw new InputError(`${answer} no longer holds a question, and would be overwritten. Rename it.`)
  for (const path of earlier) rmSync(path)
  const digits = Math.max(2, String(questions.length).length)
  for (const [at, question] of questions.entries()) {
    const path = join(folder, `question-${String(at + 1).padStart(digits, '0')}.txt`)
    await context.write(outputFile(path), question)
  }
}

export const adviceCommands: Command[] = [ask]
