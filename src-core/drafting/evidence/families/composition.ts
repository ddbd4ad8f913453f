import { associate } from '../lexicon/associations'
import { ownWords } from '../lexicon/own-words'
import { logScale, shareOfMax } from '../numbers'
import type { Family } from '../signals/family'
import { Accumulator } from '../sparse/accumulator'
import { columnSums, transpose, vectorAt, type Table } from '../sparse/table'
import { support, supports, weighNames, WordSupport, type SupportData } from './word-support'

const { label, lexical, any } = support
const signalNames = supports.map((name) => [name, `${name}Head`, `${name}Modifiers`])
/** So many children are enough to tell how well a name fits them all. */
const mostSampled = 1500

/**
 * Whether the child supports each word of the parent's name: by a word of its own, by one that WordNet leads to
 * ("renal failure" under "kidney diseases"), or by the text around it. It finds parents that no text spells out.
 */
export const composition: Family<SupportData & { usualFits: Float32Array }> = {
  name: 'composition',
  analyse(sources) {
    const { size, names, meanings, text } = sources
    const words = {
      ...ownWords(names),
      related: associate(names, meanings, sources),
      described: text.statements.words,
    }
    const data = {
      tables: supports.slice(0, support.topical).map((name) => words[name as keyof typeof words]),
      inPassages: text.nameWords,
      usual: columnSums(text.nameWords, names.wordCount).map((sum) => sum / size),
      commonness: text.commonness,
      ...weighNames(names),
    }
    const [each, all] = [new WordSupport(data), new WordSupport(data)]
    const stride = Math.ceil(size / mostSampled)
    for (let child = 0; child < size; child += stride) {
      each.focus(child)
      all.add(each, 1 / Math.ceil(size / stride))
    }
    const fitsOf = (part: 'whole' | 'head' | 'modifiers', kind: number): Float32Array =>
      new Float32Array(size).map((_, term) => {
        all.measure(term, kind)
        return Math.sqrt(all[part][kind])
      })
    const fits = fitsOf('whole', any)
    const ofAll = {
      // How well the whole list supports its name, as a share of the best supported name's.
      anyOfAll: shareOfMax(fits),
      // The same without the documents.
      lexicalOfAll: shareOfMax(fitsOf('whole', lexical)),
      // The same by how statements describe the terms.
      describedOfAll: shareOfMax(fitsOf('whole', support.described)),
      // The same by the words of their passages.
      topicalOfAll: shareOfMax(fitsOf('whole', support.topical)),
      // The same for the words of its name other than the head.
      topicalModifiersOfAll: shareOfMax(fitsOf('modifiers', support.topical)),
      // How well the whole list supports its head word.
      headOfAll: fitsOf('head', any),
      // How well it supports its other words.
      modifiersOfAll: fitsOf('modifiers', any),
    }
    const howCommon = (word: number): number => logScale(3000 * (text.commonness[word] ?? 0), 3000)
    return {
      termSignals: {
        ...ofAll,
        // How common its head word is in the corpus.
        commonHead: names.byTerm.map(([{ words, head }]) => howCommon(words[head])),
        // How common its rarest word is.
        commonWords: names.byTerm.map(([{ words }]) =>
          words.reduce((least, word) => Math.min(least, howCommon(word)), 1),
        ),
      },
      suggestions: { parents: bestSupported(data, size), trust: 0.7 },
      generality: Object.values(ofAll),
      data: { ...data, usualFits: fits.map((fit) => fit * fit) },
    }
  },
  reader(data) {
    const words = new WordSupport(data)
    const { whole, head, modifiers, weakest } = words
    return {
      focus: (child) => words.focus(child),
      write(_, parent, row) {
        words.measure(parent)
        // By each of the `supports`: of the parent's whole name, of its head, and of its other words.
        for (let kind = 0; kind < supports.length; kind++) {
          if (kind >= lexical) row.putWithBest(signalNames[kind][0], whole[kind])
          else row.put(signalNames[kind][0], whole[kind])
          row.put(signalNames[kind][1], head[kind])
          row.put(signalNames[kind][2], modifiers[kind])
        }
        // Every word of the parent's name is in the child's label.
        row.put('labelWeakest', weakest[label])
        // Every word is in one of its names.
        row.put('synonymsWeakest', weakest[support.synonyms])
        // The support of the worst supported word, without the documents.
        row.putWithBest('lexicalWeakest', weakest[lexical])
        // The same with them.
        row.putWithBest('anyWeakest', weakest[any])
        // How much better the child supports the name than the list does on average.
        row.putWithBest('surplus', 0.3 + 0.7 * (whole[any] - data.usualFits[parent]))
      },
    }
  },
}

/** By term, those whose names it supports best. */
function bestSupported(data: SupportData, size: number): Table {
  const { names, nameStarts, nameTrust, usual } = data
  const [words, terms, supported] = [
    new Accumulator(usual.length),
    new Accumulator(size),
    new WordSupport(data),
  ]
  const wordsByTerm = words.tabulate(size, 32, (term) => {
    for (let name = nameStarts[term]; name < nameStarts[term + 1]; name++)
      words.raiseAll(vectorAt(names, name), nameTrust[name] ** 4)
  })
  const termsByWord = transpose(wordsByTerm, usual.length)
  return terms.tabulate(size, 14, (child) => {
    supported.focus(child)
    for (const word of supported.words) words.add(word, supported.of(word, any))
    terms.addProduct(words.take(80), termsByWord, 150)
    terms.drop(child)
    const { ids, start, end } = terms.take(24)
    for (const term of ids.subarray(start, end)) {
      supported.measure(term, any)
      terms.add(term, ((supported.whole[any] + supported.weakest[any] + supported.modifiers[any]) / 3) ** 2)
    }
  })
}
