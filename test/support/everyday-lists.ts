import { readdirSync, readFileSync } from 'node:fs'

const folder = 'test/bench/everyday-lists'

/** A model-written list, with the heading that its writer had in mind for each term. */
export interface EverydayList {
  name: string
  headingOf: Map<string, string>
}

/** The groups were tuned on the `tuning` lists. The `held-out` ones are only scored. */
export function everydayLists(suite: 'tuning' | 'held-out'): EverydayList[] {
  return readdirSync(`${folder}/${suite}`).map((file) => {
    const [, ...lines] = readFileSync(`${folder}/${suite}/${file}`, 'utf8').trim().split(/\r?\n/)
    const rows = lines.flatMap((line) => {
      const [heading, members] = line.split('\t')
      return members.split('|').map((member): [string, string] => [member, heading])
    })
    return { name: file.replace('.tsv', ''), headingOf: new Map(rows.sort()) }
  })
}

/** B-cubed F (Bagga and Baldwin, 1998): how well two ways of sorting the same items agree, from 0 to 1. */
export function groupingScore(ours: unknown[], theirs: unknown[]): number {
  const share = (side: unknown[]): number =>
    ours.reduce<number>((sum, _, item) => {
      const inBoth = ours.filter((_, other) => ours[other] === ours[item] && theirs[other] === theirs[item])
      return sum + inBoth.length / side.filter((each) => each === side[item]).length / ours.length
    }, 0)
  return 2 / (1 / share(ours) + 1 / share(theirs))
}
