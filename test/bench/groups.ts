/** Scores the groups on the everyday lists, and prints them to be read: `npx tsx test/bench/groups.ts [tuning]`. */
import { mean } from 'd3-array'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob } from '@core/jobs'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Link } from '@core/taxonomy/model'
import { everydayLists, groupingScore } from '../support/everyday-lists'
import { hostContext } from '../support/host'

/** For each term, the top concept above it, and its own link if that goes to a group. */
async function drafted(labels: string[], headings?: string): Promise<{ top: string; link?: Link }[]> {
  const terms = labels.map((label) => ({ label, synonyms: [] }))
  const input = { corpus: { files: [] }, terms, headings, settings: defaultDraftSettings }
  const hierarchy = new Hierarchy((await runJob('draft', input, hostContext({ threads: 1 }))).taxonomy)
  const ids = new Map([...hierarchy.concepts.values()].map(({ id, label }) => [label, id]))
  return labels.map((label) => {
    let top = ids.get(label)!
    const link = hierarchy.parentLinks(top).find(({ parent }) => hierarchy.concepts.get(parent)!.heading)
    for (let above; (above = hierarchy.parentLinks(top).at(0));) top = above.parent
    return { top: hierarchy.label(top), link }
  })
}

async function main(): Promise<void> {
  const scores: { grouping: number; filled: number }[] = []
  const bins = new Array<number>(10).fill(0)
  let links = 0
  for (const { name, headingOf } of everydayLists(process.argv[2] === 'tuning' ? 'tuning' : 'held-out')) {
    const [labels, headings] = [[...headingOf.keys()], [...headingOf.values()]]
    const places = await drafted(labels)
    const tops = places.map(({ top }) => top)
    const given = await drafted(labels, [...new Set(headings)].join('\n'))
    const filled = mean(given, ({ top }, at) => +(top === headings[at]))!
    scores.push({ grouping: groupingScore(tops, headings), filled })
    console.log(`${name}: grouping ${scores.at(-1)!.grouping.toFixed(2)}, filled ${filled.toFixed(2)}`)
    for (const top of new Set(tops)) {
      const members = labels.flatMap((_, at) => (tops[at] === top ? at : []))
      const sizeOf = (at: number): number =>
        members.filter((other) => headings[other] === headings[at]).length
      const main = headings[members.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0]]
      for (const at of members) {
        const confidence = places[at].link?.confidence
        if (confidence === undefined) continue
        bins[Math.min(9, Math.floor(confidence * 10))] += confidence - +(headings[at] === main)
        links++
      }
      console.log(`  ${top} (${members.length}): ${members.map((at) => labels[at]).join(', ')}`)
    }
  }
  const calibration = bins.reduce((sum, gap) => sum + Math.abs(gap) / links, 0)
  console.table({
    grouping: mean(scores, (each) => each.grouping),
    filled: mean(scores, (each) => each.filled),
    calibration,
  })
}

void main()
