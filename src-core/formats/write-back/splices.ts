export interface Span {
  start: number
  end: number
}

interface Splice extends Span {
  /** A function is asked only once every splice is known. */
  text: string | (() => string)
  /** Where a cut would end without the white space that goes with it. */
  contentEnd: number
}

/** Changes to a text by position. All else stays byte for byte, and new lines end as the text's own do. */
export class Splices {
  private readonly splices: Splice[] = []
  private readonly newline: string

  constructor(readonly text: string) {
    this.newline = /\r\n|\n|\r/.exec(text)?.[0] ?? '\n'
  }

  replace({ start, end }: Span, text: Splice['text']): void {
    this.splices.push({ start, end, text, contentEnd: end })
  }

  insert(at: number, text: Splice['text']): void {
    this.replace({ start: at, end: at }, text)
  }

  /** Adds whole lines below the line on which something ends, or right after it if more follows there. */
  insertBelow(end: number, lines: string | (() => string), comment = /$^/): void {
    const content = (): string => (typeof lines === 'string' ? lines : lines())
    const next = this.nextLine(end)
    const rest = this.text.slice(end, next)
    if (/[\r\n]$/.test(rest) && (!rest.trim() || comment.test(rest)))
      this.insert(next, () => `${content()}\n`)
    else this.insert(end, () => `\n${content()}`)
  }

  /** Takes the lines along if nothing else is on them, and leaves no two blank lines where there was one. */
  cut({ start, end }: Span): void {
    const [first, next] = [this.lineStart(start), this.nextLine(end)]
    const isBlank = (from: number, to: number): boolean => !this.text.slice(from, to).trim()
    if (!isBlank(first, start) || !isBlank(end, next)) {
      const spaces = /^[ \t]*/.exec(this.text.slice(end, next))![0].length
      return void this.splices.push({ start, end: end + spaces, text: '', contentEnd: end })
    }
    const above = this.lineStart(Math.max(0, first - this.newline.length))
    const below = this.nextLine(next)
    const isApart = isBlank(above, first) && isBlank(next, below)
    this.splices.push({ start: first, end: isApart ? below : next, text: '', contentEnd: end })
  }

  /** The indentation of the line that holds a position. */
  margin(at: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(at), at))![0]
  }

  /** The text of a span with the splices that lie within it. One inside a span that is cut is lost with it. */
  render({ start, end }: Span = { start: 0, end: this.text.length }): string {
    const within = this.splices
      .filter((splice) => splice.start >= start && splice.contentEnd <= end)
      .filter((splice) => start === 0 || (splice.start < end && splice.end > start))
      .sort((a, b) => a.start - b.start || Number(a.end > a.start) - Number(b.end > b.start) || b.end - a.end)
    const pieces: string[] = []
    let [cursor, contentEnd] = [start, start]
    for (const splice of within) {
      if (splice.start < contentEnd && splice.contentEnd <= contentEnd) continue
      const text = typeof splice.text === 'string' ? splice.text : splice.text()
      pieces.push(this.text.slice(cursor, Math.max(cursor, splice.start)))
      pieces.push(text.replace(/\r\n|\n|\r/g, this.newline))
      cursor = Math.max(cursor, splice.end)
      contentEnd = splice.contentEnd
    }
    return pieces.join('') + this.text.slice(cursor, Math.max(cursor, end))
  }

  private lineStart(at: number): number {
    return at === 0 ? 0 : this.text.lastIndexOf(this.newline.at(-1)!, at - 1) + 1
  }

  private nextLine(at: number): number {
    return this.text.indexOf(this.newline.at(-1)!, at) + 1 || this.text.length
  }
}
