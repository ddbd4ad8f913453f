import { InputError } from '../input-error'
import { counted } from '../wording'

/** Which shards of a corpus some counts cover. They are numbered from 1. */
export interface Shards {
  numbers: number[]
  of: number
}

/** Deals the items out in turn, so that each shard gets early and late ones alike. */
export function shardOf<Item>(items: Item[], number: number, of: number): Item[] {
  return items.filter((_, index) => index % of === number - 1)
}

/** Counts that were not made as shards join with any others. */
export function joinShards(a: Shards | undefined, b: Shards | undefined, file: string): Shards | undefined {
  if (!a || !b) return a ?? b
  if (a.of !== b.of) {
    throw new InputError(
      `${file} is from a run of ${b.of} shards, and the files before it are from one of ${a.of}.`,
    )
  }
  const repeated = b.numbers.find((number) => a.numbers.includes(number))
  if (repeated) throw new InputError(`${file} holds shard ${repeated} again, which would be counted twice.`)
  return { numbers: a.numbers.concat(b.numbers).sort((x, y) => x - y), of: a.of }
}

export function requireAllShards({ numbers, of }: Shards): void {
  const present = new Set(numbers)
  const missing = Array.from({ length: of }, (_, index) => index + 1).filter((number) => !present.has(number))
  if (missing.length === 0) return
  throw new InputError(
    `The counts lack ${counted(missing.length, 'shard')} of ${of}: ${missing.join(',')}. Count what is missing, or merge with --partial.`,
  )
}
