import { LineIndex } from './line-index'
import { parseSynset, type PartOfSpeech, type Synset } from './synset'

interface Part {
  index: Uint8Array
  lines?: LineIndex
  data: Uint8Array
  parsed: Map<number, Synset>
}

const newline = 10
const decoder = new TextDecoder()

/**
 * Princeton's WordNet, read in place: pointers are byte offsets, so nothing is
 * parsed until it is asked for. A part of speech that was not loaded has no entries.
 */
export class WordNet {
  private constructor(private readonly parts: Map<PartOfSpeech, Part>) {}

  static async load(
    host: { resource(name: string): Promise<Uint8Array> },
    partsOfSpeech: PartOfSpeech[],
  ): Promise<WordNet> {
    const parts = partsOfSpeech.map(async (name): Promise<[PartOfSpeech, Part]> => {
      const [index, data] = await Promise.all([
        host.resource(`wordnet/index.${name}`),
        host.resource(`wordnet/data.${name}`),
      ])
      return [name, { index, data, parsed: new Map() }]
    })
    return new WordNet(new Map(await Promise.all(parts)))
  }

  /** The meanings of a word or phrase in its base form, in any case, commonest first. */
  senses(word: string, partOfSpeech: PartOfSpeech): Synset[] {
    const part = this.parts.get(partOfSpeech)
    if (!part) return []
    const start = (part.lines ??= new LineIndex(part.index)).find(word.toLowerCase())
    if (start < 0) return []
    const fields = lineAt(part.index, start).trimEnd().split(' ')
    return fields.slice(-Number(fields[2])).map((offset) => synsetAt(part, Number(offset)))
  }

  /** What the synset's pointers of the given kinds lead to. */
  follow(synset: Synset, ...symbols: string[]): Synset[] {
    const targets: Synset[] = []
    for (const { symbol, partOfSpeech, offset } of synset.pointers) {
      const part = symbols.includes(symbol) && this.parts.get(partOfSpeech)
      if (part) targets.push(synsetAt(part, offset))
    }
    return targets
  }

  /** Every entry, in file order. Unlike look-ups, which share their objects, it keeps none in memory. */
  *synsets(partOfSpeech: PartOfSpeech): Generator<Synset> {
    const text = decoder.decode(this.parts.get(partOfSpeech)?.data)
    // The licence at the head of each file is indented.
    for (const line of text.split('\n')) if (line && line[0] !== ' ') yield parseSynset(line)
  }
}

function synsetAt({ data, parsed }: Part, offset: number): Synset {
  let synset = parsed.get(offset)
  if (!synset) parsed.set(offset, (synset = parseSynset(lineAt(data, offset))))
  return synset
}

function lineAt(bytes: Uint8Array, start: number): string {
  return decoder.decode(bytes.subarray(start, bytes.indexOf(newline, start)))
}
