import type { Encoder } from '../meaning/encoder'
import type { JobContext } from '../runtime/context'
import { baseLanguage } from './finding/languages'
import { Lexicon } from './finding/lexicon'
import { wordForms, type WordForms } from './word-forms'

/** Shorter stretches of a compound match by chance. A cognate must be longer, since there are so many. */
const shortestPart = 3
const shortestCognatePart = 6
const longestWord = 60

interface Reading {
  english: string[]
  cost: number
}

/** A job glosses the same labels for its links and for its groups. */
const loaded = new WeakMap<JobContext, Glossary>()

/** Puts a label into English word by word, from a model-written glossary. That is enough to tell its subject. */
export class Glossary {
  private readonly words = new Map<string, string | undefined>()

  /** Matches a phrase that has an entry, or else a word. */
  private readonly unit: RegExp

  /** Absent if the language has none. */
  static async load(language: string, context: JobContext): Promise<Glossary | undefined> {
    const code = baseLanguage(language)
    if (!Object.hasOwn(wordForms, code)) return undefined
    const known = loaded.get(context)
    if (known?.forms === wordForms[code]) return known
    const [, ...lines] = new TextDecoder()
      .decode(await context.resource(`glossary-${code}.tsv`))
      .split(/\r?\n/)
    const rows = lines.filter(Boolean).map((line) => line.split('\t'))
    // Where two words differ only in an accent, the plain one wins.
    const entries = [...rows.map(([word, english]) => [plain(word), english]), ...rows] as [string, string][]
    const lexicon = new Lexicon(await context.resource('wordnet/index.sense'))
    loaded.set(context, new Glossary(new Map(entries), wordForms[code], lexicon))
    return loaded.get(context)
  }

  private constructor(
    private readonly entries: Map<string, string>,
    private readonly forms: WordForms,
    private readonly lexicon: Lexicon,
  ) {
    const phrases = [...entries.keys()]
      .filter((entry) => entry.includes(' '))
      .sort((a, b) => b.length - a.length)
    this.unit = new RegExp(`(${[...phrases, '\\p{L}+'].join('|')})(?!\\p{L})'?`, 'giu')
  }

  /** Words that it cannot read stay as they are. */
  inEnglish(text: string): string {
    const glossed = text
      .normalize()
      .replace(/(?<=\p{L})’/gu, "'")
      .replace(this.unit, (_, word: string) => {
        const isAcronym = word.length <= 4 && /^\p{Lu}{2,}$/u.test(word) && /\p{Ll}|^\S+$/u.test(text)
        if (!isAcronym && !this.words.has(word))
          this.words.set(word, this.read(word.toLowerCase())?.english.join(' '))
        return `${isAcronym ? word : (this.words.get(word) ?? word)} `
      })
    return (
      glossed
        .replace(/ *- */g, ' ')
        .replace(/ +(?=[ ,;:.)])/g, '')
        .trim() || text
    )
  }

  private read(word: string): Reading | undefined {
    const whole = this.lookUp(word, true, true)
    if (whole || !this.forms.joints || word.length > longestWord) return whole
    // The cheapest reading of each beginning of the word. A stretch that is unknown stays, at a cost by its length.
    const best: Reading[] = [{ english: [], cost: 0 }]
    for (let end = shortestPart; end <= word.length; end++) {
      for (let start = 0; start <= end - shortestPart; start++) {
        if (!best[start]) continue
        const stretch = word.slice(start, end)
        const { english, cost } = this.lookUp(stretch, end === word.length, false) ?? {
          english: [stretch],
          cost: 1.4 + 0.3 * stretch.length,
        }
        if (best[start].cost + cost < (best[end]?.cost ?? Infinity))
          best[end] = { english: [...best[start].english, ...english], cost: best[start].cost + cost }
      }
    }
    return best[word.length]
  }

  /** A language that builds no compounds has short words, which an ending would more often turn into another. */
  private cognatesOf(stem: string): string[] {
    const changed = stemsOf(stem, this.forms.cognateEndings)
    return this.forms.joints ? [...changed, stem] : [stem, ...changed]
  }

  private lookUp(text: string, isLast: boolean, isWhole: boolean): Reading | undefined {
    const { endings, joints = [], derivations } = this.forms
    const stems = [text, ...stemsOf(text, isLast ? endings : joints)]
    const listed = (words: string[], cost: number): Reading | undefined => {
      for (const word of [...words, ...words.map(plain)]) {
        // As the last part of a compound, a word may mean something else.
        const english =
          (isLast && !isWhole ? this.entries.get(`-${word}`) : undefined) ?? this.entries.get(word)
        // An article inside a compound is a coincidence.
        if (english === undefined || (!isWhole && english.length < 3 && word.length < 5)) continue
        return { english: [english], cost: cost + (word === text ? 0 : 0.15) + (word.length < 4 ? 0.5 : 0) }
      }
      return undefined
    }
    const cognate = (): Reading | undefined => {
      const english = stems
        .filter((stem) => stem.length >= (isWhole ? 4 : shortestCognatePart))
        .map(plain)
        .flatMap((stem) => this.cognatesOf(stem))
        .flatMap((word) =>
          this.forms.respellings.reduce(
            (all, [from, to]) => [...new Set([...all, ...all.map((each) => each.replace(from, to))])],
            [word],
          ),
        )
        .find((word) => this.lexicon.commonness(word) > 0)
      return english === undefined ? undefined : { english: [english], cost: 1.3 }
    }
    return (
      listed(stems, 1) ??
      cognate() ??
      listed(
        stems.flatMap((stem) => stemsOf(stem, derivations)),
        1.4,
      )
    )
  }
}

function stemsOf(word: string, rules: string[][]): string[] {
  return rules.flatMap(([ending, replacement = '']) =>
    word.endsWith(ending) && word.length - ending.length + replacement.length >= shortestPart
      ? word.slice(0, word.length - ending.length) + replacement
      : [],
  )
}

function plain(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').replaceAll('œ', 'oe')
}

export const knowsOnlyEnglish = ({ source }: Encoder): boolean => source === 'default' || source === 'larger'

/** The encoder, reading English glosses of its texts if it knows only English and the language has a glossary. */
export async function withGlossary(
  encoder: Encoder,
  language: string,
  context: JobContext,
): Promise<Encoder> {
  const glossary = knowsOnlyEnglish(encoder) && (await Glossary.load(language, context))
  if (!glossary) return encoder
  return {
    ...encoder,
    encode: (texts, stage) =>
      encoder.encode(
        texts.map((text) => glossary.inEnglish(text)),
        stage,
      ),
  }
}
