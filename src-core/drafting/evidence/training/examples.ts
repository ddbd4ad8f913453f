import type { Encoder } from '../../../meaning/encoder'
import type { JobContext } from '../../../runtime/context'
import { noParent } from '../evidence'
import { loadLexicons } from '../lexicon/lexicons'
import { countDocuments } from '../text/corpus-counts'
import { memoised } from '../memoised'
import { predictions, type Model, type Prediction } from '../model'
import { analyseList } from '../signals/analysis'
import { PairSignals } from '../signals/pairs'
import { casesOf, termsOf, triesMultilingual, type Case, type Collection } from './cases'
import { plain } from './corpus-variants'
import { ancestorsOf, descendantsOf, rootOf } from './gold-list'

/** A case with its signals read, and without its corpus. */
export interface TrainingList extends Pick<Case, 'kind' | 'share' | 'fold' | 'language' | 'encoder'> {
  parents: number[][]
  signalNames: string[]
  /** By term. */
  shortlists: { candidates: number[]; signals: Uint8Array }[]
}

/** Reads the signals of every case with the code that drafting uses. */
export async function* readSignals(
  collection: Collection,
  encoders: Partial<Record<NonNullable<Case['encoder']>, Encoder>>,
  maps: Model['maps'],
  context: JobContext,
): AsyncGenerator<TrainingList> {
  const lexiconsOf = memoised((language: string) =>
    memoised((dictionary: boolean) => loadLexicons(language, dictionary, context)),
  )
  const { wordnet } = await lexiconsOf('en')(true)
  // An encoder is much quicker with all its texts at once than with one list at a time.
  for (const [name, encoder] of Object.entries(encoders)) {
    const subjects = collection.subjects.filter((subject) => name === 'default' || triesMultilingual(subject))
    await encoder.encode(termsOf(subjects).flatMap((term) => [term.label, plain(term).label]))
  }
  for await (const { kind, share, fold, list, counts, language, ...tools } of casesOf(collection, wordnet)) {
    const { terms, parents } = list
    const inputs = {
      terms,
      counts: counts ?? (await countDocuments([], terms)),
      lexicons: await lexiconsOf(language)(tools.dictionary),
      encoder: tools.encoder && encoders[tools.encoder],
      maps,
    }
    const pairs = new PairSignals(await analyseList(inputs, context))
    const { rows } = pairs
    const shortlists = terms.map((_, term) => ({
      candidates: pairs.read(term),
      signals: rows.bytes.slice(0, rows.length),
    }))
    yield {
      kind,
      share,
      fold,
      language,
      encoder: tools.encoder,
      parents,
      signalNames: rows.names,
      shortlists,
    }
  }
}

/** Gives, for some candidates of a child, a bit for each of the `predictions` that the experts' links bear out. */
export function truthFinder(parents: number[][]): (child: number, candidates: number[]) => Uint8Array {
  const [ancestors, below, root] = [ancestorsOf({ parents }), descendantsOf({ parents }), rootOf({ parents })]
  return (child, candidates) =>
    Uint8Array.from(candidates, (other) => {
      const own = parents[child]
      if (other === noParent) return +(own.length === 0)
      const truths: Record<Prediction, boolean> = {
        parent: own.includes(other),
        ancestor: ancestors[child].has(other),
        sibling: parents[other].some((parent) => own.includes(parent)),
        descendant: ancestors[other].has(child),
        root: other === root,
        hasChildren: below[other].length > 0,
        grandparent: own.some((parent) => parents[parent].includes(other)),
      }
      return predictions.reduce((bits, prediction, bit) => bits | (+truths[prediction] << bit), 0)
    })
}
