import { InputError } from '../input-error'
import type { FileRef } from '../io/file'
import type { JobContext } from '../runtime/context'
import type { CountSettings } from './counter'
import { readCounts, type SavedCounts } from './counts-file'
import { RunningTotal } from './running-total'
import { joinShards, requireAllShards } from './shards'

const settingNames: Record<keyof CountSettings, string> = {
  terms: 'other terms',
  match: 'another --match',
  language: 'another --language',
  tally: 'another --method',
}

/** The sum of one or more counts files, in any order. Unless `partial`, no shard may be missing. */
export async function mergeFiles(
  files: FileRef[],
  context: JobContext,
  partial = false,
): Promise<SavedCounts> {
  const first = await readCounts(context.open(files[0]))
  const { settings } = first
  let { shards } = first
  const total = new RunningTotal<FileRef>(settings.tally)
  await total.add(files[0], first.counts)
  for (const [index, file] of files.slice(1).entries()) {
    context.report({ stage: 'Merging counts', share: index / files.length })
    const saved = await readCounts(context.open(file))
    for (const name of Object.keys(settingNames) as (keyof CountSettings)[]) {
      if (JSON.stringify(saved.settings[name]) === JSON.stringify(settings[name])) continue
      throw new InputError(`${file.name} was counted with ${settingNames[name]} than ${files[0].name}.`)
    }
    shards = joinShards(shards, saved.shards, file.name)
    await total.add(file, saved.counts)
  }
  if (shards && !partial) requireAllShards(shards)
  return { settings, counts: await total.sum(), shards: partial ? undefined : shards }
}
