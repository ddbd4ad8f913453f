#!/usr/bin/env node
import { Command } from 'commander'
import { messageOf } from '@core/input-error'
import { description, version } from '../../package.json'
import { corpusCommands } from './commands/corpus'
import { countingCommands } from './commands/counting'
import { demo } from './commands/demo'
import { draftingCommands } from './commands/drafting'
import { evaluationCommands } from './commands/evaluation'
import { formatCommands } from './commands/formats'
import { qualityCommands } from './commands/quality'
import { studyCommands } from './commands/study'
import { windowCommands } from './commands/window'
import { clearProgress } from './progress'
import { note } from './terminal'
import { adviceCommands } from './commands/advice'
import { taggingCommands } from './commands/tagging'
import { reviewCommands } from './commands/review'
import { encoderCommands } from './commands/encoders'

const program = new Command('espalier').description(description).version(version)
for (const command of [
  ...draftingCommands,
  ...corpusCommands,
  ...formatCommands,
  ...adviceCommands,
  ...taggingCommands,
  ...reviewCommands,
  ...encoderCommands,
  ...qualityCommands,
  ...evaluationCommands,
  ...studyCommands,
  ...countingCommands,
  ...windowCommands,
  demo,
]) {
  program.addCommand(command)
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error)
  process.exit()
})

function fail(error: unknown): void {
  note(`espalier: ${messageOf(error)}`)
  process.exitCode = 1
}

program.parseAsync().then(clearProgress, fail)
