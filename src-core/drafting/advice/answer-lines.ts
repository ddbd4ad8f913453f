import { decodeHTML } from 'entities'
import { readChance, readCloseDoubt, readDoubt, type Mark, type MarkReader } from './answer-marks'

/** One way to tell a line's words from its decoration. */
export interface LineReading {
  text: string
  indent: number
  /** Among lines of one indent, a lower level can hold a higher one, as a Markdown heading holds bullets. */
  level: number
  isHeading: boolean
  mark: Mark
}

/** From the most literal reading to the barest, since a label may itself look like decoration: "E. coli". */
export type AnswerLine = LineReading[]

export interface AnswerBlock {
  lines: AnswerLine[]
  isFenced: boolean
  /** Its fence never closes. */
  isOpen: boolean
}

const longestLine = 20_000
const levels = { emphasised: 7, numbered: 10, plain: 20, bulleted: 30 }

/** The answer's code blocks and the stretches between them, without the model's reasoning. */
export function answerBlocks(text: string): AnswerBlock[] {
  const blocks: AnswerBlock[] = [{ lines: [], isFenced: false, isOpen: false }]
  for (const line of withoutReasoning(text).split(/\r*\n|[\r\u2028]/)) {
    const block = blocks.at(-1)!
    if (/^[\s>]*(```|~~~)/.test(line)) {
      block.isOpen = false
      blocks.push({ lines: [], isFenced: !block.isFenced, isOpen: !block.isFenced })
    } else if (line.length <= longestLine && /[^\s\p{P}\u2500-\u257f|`]/u.test(line)) {
      block.lines.push(readLine(line))
    }
  }
  return blocks
}

/** Some servers leave the opening tag out, and an answer that was cut off lacks the closing one. */
function withoutReasoning(text: string): string {
  return text
    .split(/(?:<\/(?:think|thinking|reasoning)>|\[\/THINK\])[ \t]*$/m)
    .at(-1)!
    .split(/^[ \t]*(?:<(?:think|thinking|reasoning)>|\[THINK\])/m)[0]
}

/** A terminal's colour codes, control characters but for tabs, and marks without width. */
const invisible = /(?!\t)(?:\p{Cc}\[[\d;]*m|[\p{Cc}\u200b\ufeff])/gu
const margin = /^(?:[\s\u2500-\u257f|>]|&nbsp;|[+`\\]-{2,}|-{2,}(?=\s))*/
const bullet = /^[-*+•◦▪▫‣⁃·●○■□–—→↳]\s+/
const numbering = /^(?:\d+(?:\.\d+)+\.?|\(?(?:\d+|[a-z]|[ivx]+)[.)])\s+/i

function readLine(raw: string): AnswerLine {
  const line = raw.replace(invisible, '').trimEnd()
  const widthOf = (start: string): number => start.replaceAll('&nbsp;', ' ').replaceAll('\t', '    ').length
  const literal = line.trimStart()
  let last: LineReading = {
    text: literal,
    indent: widthOf(line.slice(0, -literal.length)),
    level: levels.plain,
    isHeading: false,
    mark: { doubt: 0 },
  }
  const readings = [last]
  const consider = (reading: string, shape?: Partial<LineReading>): boolean => {
    const text = reading.trim()
    if (!text || text === last.text) return false
    readings.push((last = { ...last, ...shape, text }))
    return true
  }
  const take = (read: MarkReader): boolean => {
    const isTaken = read === readChance ? last.mark.chance !== undefined : last.mark.doubt > 0
    const found = isTaken ? undefined : read(last.text)
    return found !== undefined && consider(found.text, { mark: { ...last.mark, ...found.mark } })
  }

  /** Takes off one layer, in whichever order the chat put them on. */
  function peel(): boolean {
    const { text, indent, level, isHeading } = last
    // Its chance may be all the decoration that is left, as in "E. coli (85%)".
    const graded = last.mark.chance === undefined && readChance(text)
    if (graded) readings.push({ ...last, ...graded })
    const isMarked = level !== levels.plain
    const hashes = /^\\?(#{1,6})\s*/.exec(text)
    const marker = hashes ?? bullet.exec(text) ?? (isMarked && !isHeading ? null : numbering.exec(text))
    if (marker) {
      const shape = {
        isHeading: isHeading || hashes !== null,
        level: isMarked ? level : (hashes?.[1].length ?? levelOf(marker[0])),
      }
      return consider(text.slice(marker[0].length), shape)
    }
    const emphasis = /^(\*{1,3}|_{1,3}|`|["“'‘])(.+?)(\1|[”’])(:?)$/.exec(text)
    const isTitle = !isMarked && indent === 0 && /^[*_]{2}/.test(text)
    if (emphasis) return consider(emphasis[2] + emphasis[4], isTitle ? { level: levels.emphasised } : {})
    return (
      // These may be the label's own, so they are taken off last.
      take(readChance) ||
      take(readCloseDoubt) ||
      // The ends of lines of JSON and YAML, and of a sentence that brings in a list.
      consider(text.replace(/(?::\s?(?:[{[][}\]]?|null)?)?[,;]?$/, '')) ||
      consider(decodeHTML(text.replace(/\\(?=\p{P})|\*\*/gu, '')))
    )
  }

  take(readDoubt)
  const [start] = margin.exec(line)!
  consider(last.text.slice(start.trimStart().length), { indent: widthOf(start) })
  while (readings.length < 20 && (take(readDoubt) || peel()));
  return readings
}

function levelOf(marker: string): number {
  if (bullet.test(marker)) return levels.bulleted
  return levels.numbered + (marker.match(/\.\d/g)?.length ?? 0)
}
