import { decodeHTML } from 'entities'

/** A line of a chat's answer, with its decoration told apart from its words. */
export interface AnswerLine {
  indent: number
  /** Among lines of one indent, a lower level can hold a higher one, as a Markdown heading holds bullets. */
  level: number
  /** What it may say, from the most literal to the barest. A label may itself look like decoration: "E. coli". */
  readings: string[]
  isHeading: boolean
  doubt: 0 | 1 | 2
}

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

const margin = /^(?:[\s\u2500-\u257f|>]|&nbsp;|[+`\\]-{2,}|-{2,}(?=\s))*/
const bullet = /^[-*+•◦▪▫‣⁃·●○■□–—→↳]\s+/
const numbering = /^(?:\d+(?:\.\d+)+\.?|\(?(?:\d+|[a-z]|[ivx]+)[.)])\s+/i
const doubtMark = /\s?[([]?(\?\s?\?+|[?？]|(?<=[([])(?:uncertain|unsure|doubtful))[)\]]?$/i

function readLine(raw: string): AnswerLine {
  const line = raw.replace(/[\u200b\ufeff]/g, '').trimEnd()
  const [start] = margin.exec(line)!
  const indent = start.replaceAll('&nbsp;', ' ').replaceAll('\t', '    ').length
  const read: AnswerLine = {
    indent,
    level: levels.plain,
    readings: [line.trim()],
    isHeading: false,
    doubt: 0,
  }
  let text = ''
  const consider = (reading: string): void => {
    const trimmed = reading.trim()
    if (trimmed && trimmed !== text) read.readings.push((text = trimmed))
  }
  const hasMarker = (): boolean => read.level !== levels.plain

  consider(line.slice(start.length))
  // Each pass takes off one layer, in whichever order the chat put them on.
  for (let passes = 0, before = ''; before !== text && passes < 8; passes++) {
    before = text
    const hashes = /^\\?(#{1,6})\s*/.exec(text)
    const marker =
      hashes ?? bullet.exec(text) ?? (hasMarker() && !read.isHeading ? null : numbering.exec(text))
    const doubt = doubtMark.exec(text)
    const emphasis = /^(\*{1,3}|_{1,3}|`|["“'‘])(.+?)(\1|[”’])(:?)$/.exec(text)
    if (doubt) {
      read.doubt = /\?\s?\?/.test(doubt[1]) ? 2 : 1
      consider(text.slice(0, doubt.index))
    } else if (marker) {
      if (hashes) read.isHeading = true
      if (!hasMarker()) read.level = hashes ? hashes[1].length : levelOf(marker[0])
      consider(text.slice(marker[0].length))
    } else if (emphasis) {
      if (!hasMarker() && indent === 0 && /^[*_]{2}/.test(text)) read.level = levels.emphasised
      consider(emphasis[2] + emphasis[4])
    } else {
      consider(decodeHTML(text.replace(/\\(?=\p{P})|\*\*/gu, '')))
      // The ends of lines of JSON and YAML, and of a sentence that brings in a list.
      consider(text.replace(/(?::\s?(?:[{[][}\]]?|null)?)?[,;]?$/, ''))
    }
  }
  return read
}

function levelOf(marker: string): number {
  if (bullet.test(marker)) return levels.bulleted
  return levels.numbered + (marker.match(/\.\d/g)?.length ?? 0)
}
