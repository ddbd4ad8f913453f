import { mean, quantile } from 'd3-array'
import { logScale } from '../numbers'
import type { Family, Findings } from '../signals/family'
import { Accumulator } from '../sparse/accumulator'
import { vectorAt, type Table } from '../sparse/table'
import { forEachCell } from '../sparse/vector'

const mostSampled = 1000

/** What kind of material this is, so that the network knows which silences mean something. */
export const setting: Family<undefined> = {
  name: 'setting',
  analyse({ size, counts: { documents, documentCounts, matchedBy }, senses, encoded, lexicons }, earlier) {
    const tablesOf = (name: string): Table[] => {
      const { suggestions, neighbours = [] }: Findings = earlier.get(name)!
      return suggestions ? [suggestions.parents, ...neighbours] : neighbours
    }
    const ofNames = [...tablesOf('labels'), ...tablesOf('dictionary')]
    return {
      listSignals: {
        // The length of the list.
        terms: logScale(size, 2000),
        // There are documents.
        hasDocuments: +(documents > 0),
        // They were matched by their tags.
        tags: +(documents > 0 && matchedBy === 'tags'),
        // How common even the rarer terms are, which is high when the terms were found in the documents.
        rarerTerms: logScale((10_000 * quantile(documentCounts, 0.15)!) / (documents + 1), 1000),
        // There is an encoder.
        hasEncoder: +(encoded.labels.dimensions > 0),
        // The labels were put into English word by word.
        glossed: +!!lexicons.glossary,
        // The share of the terms that the dictionary knows, up to a quarter.
        inDictionary: 4 * mean(senses, ({ own, head }) => +(own.length + head.length > 0))!,
        // How far the labels and the dictionary bear out the terms that share documents.
        coOccurrenceAgrees: agreement(tablesOf('coOccurrence'), ofNames, size),
        // The same for what the documents state.
        patternsAgree: agreement(tablesOf('patterns'), ofNames, size),
        // The same for the encoder, which may not know the language.
        encoderAgrees: agreement(tablesOf('encoder'), ofNames, size),
      },
      data: undefined,
    }
  },
}

/** The share of the links' weight that the `others` have too, beyond chance. Chance itself gives 0.2. */
export function agreement(links: Table[], others: Table[], size: number): number {
  const linked = new Accumulator(size)
  let [borneOut, total] = [0, 0.1]
  for (let term = 0; term < size; term += Math.ceil(size / mostSampled)) {
    linked.clear()
    for (const table of others) linked.addAll(vectorAt(table, term))
    const chance = linked.count / size
    for (const table of links) {
      forEachCell(vectorAt(table, term), (other, weight) => {
        borneOut += weight * weight * (+(linked.values[other] > 0) - chance)
        total += weight * weight * (1 - chance)
      })
    }
  }
  return 0.2 + (0.8 * borneOut) / total
}
