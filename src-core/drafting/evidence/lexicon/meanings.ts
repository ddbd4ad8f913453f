import { definitionOf, relations, type Synset } from '../../../dictionary/synset'
import type { WordNet } from '../../../dictionary/wordnet'
import type { Name, Names } from './names'

/** A noun synset, with what the drafter has worked out about it so far. */
export interface Meaning {
  /** Numbers the meanings in the order in which they were met. */
  id: number
  synset: Synset
  /** The terms' adjectives that pertain to it: "renal" for the kidney. */
  adjectives: number[]
  /** How many kinds and instances it has. */
  hyponyms: number
  above?: { kinds: Meaning[]; wholes: Meaning[] }
  ancestry?: Ancestor[]
  lemmas?: Name[]
  gloss?: Name
}

export interface Ancestor {
  meaning: Meaning
  /** Zero for the meaning itself. */
  steps: number
  /** Whether a step leads from a part to its whole. */
  viaPart: boolean
}

export interface Sense {
  meaning: Meaning
  weight: number
}

/** WordNet lists singulars, and its package has no list of irregular plurals. */
const pluralEndings = `ies:y s: es: ves:f ves:fe ae:a a:um a:on i:us es:is ices:ex ices:ix mata:ma ina:en
  men:man eet:oot eeth:ooth ice:ouse ren: era:us ora:us`
  .split(/\s+/)
  .map((pair) => pair.split(':'))
/** For adjectives that WordNet lacks: "meningococcal" is of the meningococcus. */
const nounEndings = ['us', 'um', 'a', 'y', 'e', '']
const farthestViaPart = 5

/** The part of WordNet that a term list touches. */
export class Meanings {
  private readonly bySynset = new Map<Synset, Meaning>()
  private readonly nounsByPhrase = new Map<string, Meaning[]>()
  private readonly nounsByAdjective = new Map<string, Meaning[]>()

  constructor(
    private readonly wordnet: WordNet,
    private readonly names: Names,
  ) {
    names.spellingOf.forEach((spelling, word) => {
      for (const noun of this.nounsOfAdjective(spelling!)) noun.adjectives.push(word)
    })
  }

  /** The meanings of a noun or noun phrase in the singular or plural, commonest first. */
  nouns(phrase: string): Meaning[] {
    let found = this.nounsByPhrase.get(phrase)
    if (found) return found
    const { wordnet } = this
    const synsets = wordnet.senses(phrase, 'noun')
    for (const [plural, singular] of pluralEndings) {
      if (!phrase.endsWith(plural) || phrase.length < 4 || phrase.endsWith('ss')) continue
      if (synsets.length > 0 && !plural.endsWith('s')) continue
      const senses = wordnet.senses(phrase.slice(0, -plural.length) + singular, 'noun')
      synsets.push(...senses)
      if (senses.length > 0) break
    }
    found = [...new Set(synsets)].map((synset) => this.meaningOf(synset))
    this.nounsByPhrase.set(phrase, found)
    return found
  }

  get count(): number {
    return this.bySynset.size
  }

  /** Whether a word is the plural of another, as "phenomena" is. */
  isPlural(word: string): boolean {
    return this.nouns(word).length > this.wordnet.senses(word, 'noun').length
  }

  /** What an adjective is about. */
  nounsOfAdjective(word: string): Meaning[] {
    let found = this.nounsByAdjective.get(word)
    if (found) return found
    const senses = this.wordnet.senses(word, 'adj').slice(0, 3)
    const nouns = [relations.pertainsTo, relations.derivation].flatMap((relation) =>
      senses.flatMap((sense) => this.wordnet.follow(sense, relation)),
    )
    found = [...new Set(nouns)]
      .filter(({ partOfSpeech }) => partOfSpeech === 'noun')
      .slice(0, 3)
      .map((synset) => this.meaningOf(synset))
    const root = found.length === 0 && senses.length === 0 && /^(.{5,})(al|ic|ar)$/.exec(word)?.[1]
    if (root)
      for (const ending of nounEndings) if (found.length === 0) found = this.nouns(root + ending).slice(0, 1)
    this.nounsByAdjective.set(word, found)
    return found
  }

  /** Nouns formed from it or it from them, and the subject that it belongs to. */
  relatives({ synset }: Meaning): Meaning[] {
    return this.follow(synset, relations.derivation, relations.topic)
  }

  /** The meaning itself and all that is above it, nearest first, kinds before wholes. */
  ancestry(meaning: Meaning): Ancestor[] {
    if (meaning.ancestry) return meaning.ancestry
    const found: Ancestor[] = [{ meaning, steps: 0, viaPart: false }]
    const seen = new Set([meaning])
    const reach = (meanings: Meaning[], steps: number, viaPart: boolean): void => {
      for (const each of meanings) {
        if (!seen.has(each)) found.push({ meaning: each, steps, viaPart })
        seen.add(each)
      }
    }
    for (const each of found) reach(this.above(each.meaning).kinds, each.steps + 1, false)
    for (const each of found) {
      if (each.steps >= farthestViaPart) continue
      const { kinds, wholes } = this.above(each.meaning)
      reach(wholes, each.steps + 1, true)
      if (each.viaPart) reach(kinds, each.steps + 1, true)
    }
    return (meaning.ancestry = found)
  }

  lemmas(meaning: Meaning): Name[] {
    return (meaning.lemmas ??= meaning.synset.words.map((word) => this.names.readEntry(word)))
  }

  gloss(meaning: Meaning): Name {
    return (meaning.gloss ??= this.names.readEntry(
      definitionOf(meaning.synset).replace(/^(\([^)]*\) )?((any|one|either|a \w+) of )?/, ''),
    ))
  }

  private above(meaning: Meaning): NonNullable<Meaning['above']> {
    return (meaning.above ??= {
      kinds: this.follow(meaning.synset, relations.hypernym, relations.instanceOf),
      wholes: this.follow(meaning.synset, relations.partOf, relations.memberOf, relations.substanceOf),
    })
  }

  private follow(synset: Synset, ...symbols: string[]): Meaning[] {
    return this.wordnet
      .follow(synset, ...symbols)
      .filter(({ partOfSpeech }) => partOfSpeech === 'noun')
      .map((each) => this.meaningOf(each))
  }

  private meaningOf(synset: Synset): Meaning {
    let meaning = this.bySynset.get(synset)
    if (!meaning) {
      meaning = {
        id: this.bySynset.size,
        synset,
        adjectives: [],
        hyponyms: synset.pointers.filter(({ symbol }) => symbol[0] === relations.hyponym).length,
        above: undefined,
        ancestry: undefined,
        lemmas: undefined,
        gloss: undefined,
      }
      this.bySynset.set(synset, meaning)
    }
    return meaning
  }
}
