import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import type { Document } from '@core/corpus/document'
import type { Collection, Subject } from '@core/drafting/evidence/training/cases'
import { joined, type GoldList } from '@core/drafting/evidence/training/gold-list'
import { folds } from '@core/drafting/evidence/training/train'
import { InputError } from '@core/input-error'

/** The suites that have documents, and how the names of their corpus files begin. */
const corpora = { pubmed: ['mesh-train', 'open-mesh'], computing: ['computing'] }
/** The suites that were cut from the vocabularies. The name of each list begins with its vocabulary's. */
const vocabularySuites = ['fields-train', 'open-train']

/** Reads a folder with `benchmarks`, `corpora` and `vocabularies`, one collection at a time. */
export function* readCollections(folder: string): Generator<Collection> {
  for (const part of ['benchmarks', 'corpora', 'vocabularies'])
    if (!existsSync(join(folder, part))) throw new InputError(`${folder} has no folder ${part}.`)
  yield { subjects: readVocabularies(folder), documents: [] }
  for (const [corpus, suites] of Object.entries(corpora)) {
    const lists = suites.flatMap((suite) =>
      readSuite(folder, suite).sort((a, b) => b.list.terms.length - a.list.terms.length),
    )
    const subjects = Array.from({ length: folds }, (_, fold): Subject => {
      const benchmarks = lists.filter((_, turn) => turn % folds === fold)
      const branches = benchmarks.filter(({ suite }) => suite === suites[0])
      return { language: 'en', fold, benchmarks, hierarchy: joined(branches.map(({ list }) => list)) }
    })
    const files = namesIn(join(folder, 'corpora')).filter((name) => name.startsWith(corpus))
    const documents = files.flatMap((name) =>
      linesOf(join(folder, 'corpora', name)).map((line) => ({ tags: [], ...JSON.parse(line) }) as Document),
    )
    yield { subjects, documents }
  }
}

/** A name such as `products-de` is a translation, which is held out along with its original. */
function readVocabularies(folder: string): Subject[] {
  const files = namesIn(join(folder, 'vocabularies'))
  const names = files.map((file) => file.split('.')[0])
  const originals = names.filter((name) => !/-[a-z]{2}$/.test(name))
  const lists = vocabularySuites.flatMap((suite) => readSuite(folder, suite))
  const vocabularyOf = (list: string): string =>
    names.filter((name) => list.startsWith(`${name}-`)).sort((a, b) => b.length - a.length)[0]
  return names.map((name, at) => {
    const rows = rowsOf(join(folder, 'vocabularies', files[at]))
    const links = rows.flatMap(([label, , parents]) => itemsOf(parents).map((parent) => [label, parent]))
    return {
      language: /-([a-z]{2})$/.exec(name)?.[1] ?? 'en',
      fold: originals.findIndex((original) => name.startsWith(original)) % folds,
      hierarchy: goldList(rows, links),
      benchmarks: lists.filter((list) => vocabularyOf(list.name) === name),
    }
  })
}

function readSuite(folder: string, suite: string): { suite: string; name: string; list: GoldList }[] {
  return namesIn(join(folder, 'benchmarks', suite)).map((name) => {
    const table = (file: string): string[][] => rowsOf(join(folder, 'benchmarks', suite, name, file))
    return { suite, name, list: goldList(table('terms.tsv'), table('gold.tsv')) }
  })
}

function goldList(rows: string[][], links: string[][]): GoldList {
  const places = new Map(rows.map(([label], place) => [label, place]))
  const parents = rows.map((): number[] => [])
  for (const [child, parent] of links) {
    if (!places.has(child) || !places.has(parent))
      throw new InputError(`The link from “${child}” to “${parent}” names a term that its list lacks.`)
    parents[places.get(child)!].push(places.get(parent)!)
  }
  return { terms: rows.map(([label, synonyms]) => ({ label, synonyms: itemsOf(synonyms) })), parents }
}

const namesIn = (folder: string): string[] => readdirSync(folder).sort()
const itemsOf = (cell = ''): string[] => cell.split('|').filter(Boolean)
const rowsOf = (path: string): string[][] =>
  linesOf(path)
    .slice(1)
    .map((line) => line.split('\t'))

function linesOf(path: string): string[] {
  const bytes = readFileSync(path)
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split(/\r?\n/).filter(Boolean)
}
