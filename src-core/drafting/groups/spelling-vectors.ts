import { randomLcg } from 'd3-random'
import type { Term } from '../../matching/term'
import { addTo, normalise } from '../../meaning/vectors'

const runLengths = [4, 5]
/** Each run of letters moves this many of a vector's numbers. */
const placesPerRun = 8

/**
 * In place: draws together terms that share runs of letters, as "Steuerrecht" and "Umsatzsteuer" do. An encoder that
 * does not know the language sees little else. Runs are weighted by TF-IDF, and projected at random.
 */
export function addSpellings(terms: Term[], vectors: Float32Array[], weight: number): void {
  const runs = terms.map(({ label, synonyms }) => runsOf([label, ...synonyms.slice(0, 3)].join(' ')))
  const holders = new Map<string, number[]>()
  runs.forEach((own, term) => own.forEach((run) => holders.get(run)?.push(term) ?? holders.set(run, [term])))
  const rarity = (run: string): number => 1 + Math.log(terms.length / holders.get(run)!.length)
  const lengths = runs.map((own) => Math.sqrt(own.reduce((sum, run) => sum + rarity(run) ** 2, 0)))
  const spellings = vectors.map(({ length }) => new Float32Array(length))
  const random = randomLcg(1)
  for (const run of [...holders.keys()].sort()) {
    const sharing = holders.get(run)!
    for (let times = 0; sharing.length > 1 && times < placesPerRun; times++) {
      const place = Math.floor(random() * vectors[0].length)
      const step = ((random() < 0.5 ? -1 : 1) * rarity(run)) / Math.sqrt(placesPerRun)
      for (const term of sharing) spellings[term][place] += step / lengths[term]
    }
  }
  vectors.forEach((vector, term) => normalise(addTo(vector, spellings[term], weight)))
}

function runsOf(text: string): string[] {
  const words = (text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => ` ${word} `)
  const runs = words.flatMap((word) =>
    runLengths.flatMap((length) =>
      Array.from({ length: word.length - length + 1 }, (_, at) => word.slice(at, at + length)),
    ),
  )
  return [...new Set(runs)]
}
