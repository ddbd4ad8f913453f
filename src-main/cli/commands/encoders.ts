import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { Command } from 'commander'
import { InputError, messageOf } from '@core/input-error'
import { runJob } from '@core/jobs'
import {
  downloadSize,
  encoderNamed,
  encoderNames,
  hubEncoders,
  modelNameOf,
  type EncoderChoice,
  type EncoderName,
} from '@core/meaning/catalogue'
import type { JobContext } from '@core/runtime/context'
import { note, print, terminalContext } from '../terminal'

const knownNames = encoderNames.join(', ')

/** What `--encoder` names. Naming one of the hub's is the consent to download it. */
export async function encoderFrom(typed: string, context: JobContext): Promise<EncoderChoice | undefined> {
  if (typed === 'none') return typed
  const name = encoderNamed(typed)
  if (!name) {
    if (existsSync(typed)) return { token: resolve(typed), name: basename(resolve(typed)), size: 0 }
    throw new InputError(
      `There is no encoder or folder ${typed}. Name a folder, or one of ${knownNames}, none.`,
    )
  }
  try {
    await fetchUnlessWhole(name, context)
    return name
  } catch (error) {
    note(`${messageOf(error)} Drafting without it.`)
    return name === 'default' ? 'none' : undefined
  }
}

async function fetchUnlessWhole(name: EncoderName, context: JobContext): Promise<void> {
  await context.encoders!.open(name).catch(() => {
    note(`Downloading the sentence encoder ${modelNameOf(name)} (${downloadSize(name)}).`)
    return runJob('downloadEncoder', { name }, context)
  })
}

const encoders = new Command('encoders')
  .description('list the sentence encoders, or download some')
  .argument('[names...]', `those to download: ${knownNames}`)
  .action(async (typedNames: string[]) => {
    const context = terminalContext({ cache: true })
    const names = typedNames.map((typed) => {
      const name = encoderNamed(typed)
      if (!name) throw new InputError(`There is no encoder ${typed}. Name one of ${knownNames}.`)
      return name
    })
    for (const name of names) await fetchUnlessWhole(name, context)
    const present = await runJob('listEncoders', {}, context)
    for (const name of encoderNames) {
      const state = present.includes(name) ? 'installed' : 'not installed'
      const about = `${modelNameOf(name)}: ${hubEncoders[name].purpose}`
      await print(`${name.padEnd(14)}${state.padEnd(15)}${downloadSize(name).padStart(6)}  ${about}\n`)
    }
  })

export const encoderCommands: Command[] = [encoders]
