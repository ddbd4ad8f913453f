import { parseSynset, type PartOfSpeech, type Synset } from './synset'

interface Part {
  index: Uint8Array
  data: Uint8Array
  parsed: Map<number, Synset>
}

const newline = 10
const space = 32
const decoder = new TextDecoder()

/**
 * Princeton's WordNet, read in place: the index is sorted, and pointers are byte offsets, so nothing is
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
    const line = part && word && findLine(part.index, `${word.toLowerCase().replaceAll(' ', '_')} `)
    if (!line) return []
    const fields = line.trimEnd().split(' ')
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

/** Binary search over sorted ASCII lines for the one that starts with `key`. */
function findLine(bytes: Uint8Array, key: string): string | undefined {
  let low = 0
  let high = bytes.length
  while (low < high) {
    const middle = (low + high) >>> 1
    let start = middle
    while (start > low && bytes[start - 1] !== newline) start--
    let order = bytes[start] === space ? -1 : 0
    for (let at = 0; at < key.length && order === 0; at++) order = bytes[start + at] - key.charCodeAt(at)
    if (order === 0) return lineAt(bytes, start)
    if (order > 0) high = start
    else for (low = middle + 1; low < high && bytes[low - 1] !== newline;) low++
  }
  return undefined
}
