// Plain-text exports that open each record with its citation, and label only the fields after it.
import type { Role } from '../columns'
import type { CorpusFormat } from '../formats'

export interface CitationLayout {
  format: CorpusFormat
  /** Matches near the top of a file in this layout. */
  signature: RegExp
  /** Captures the label of a line that begins a field. After an empty line, any other line begins a record. */
  label: RegExp
  /** Begins a record even without an empty line before it. */
  opening?: RegExp
  /** What stands above the first record. */
  banner?: RegExp
  /** Reads the lines before the first field. Undefined if they are no citation. */
  cite(lines: string[]): Partial<Record<Role, string>> | undefined
}

/** "Lee A(1), Kim B Jr(2)(3); Otter Group." */
export const pubmedAuthors =
  /^(?:[^,;.]{1,60} \p{Lu}[\p{Lu}-]{0,3}(?: [JS]r| \d\w\w)?(?:\([\d#]+\))*[,;.](?: |$)|\[No authors listed\])/u

const scopus: CitationLayout = {
  format: 'scopus-text',
  signature: /^Scopus\nEXPORT DATE:|^\(\d{4}\) .*\n(?:.*\n){0,60}?SOURCE: Scopus$/m,
  label:
    /^(ABSTRACT|(?:AUTHOR|INDEXE?D?) KEYWORDS|DOI|EID|PUBMED ID|AFFILIATIONS|REFERENCES|FUNDING [A-Z\d ]{1,12}|CORRESPONDENCE ADDRESS|CONFERENCE [A-Z]{1,12}|CHEMICALS\/CAS|MOLECULAR SEQUENCE NUMBERS|TRADENAMES|MANUFACTURERS|EDITORS|SPONSORS|PUBLISHER|IS[SB]N|CODEN|LANGUAGE OF ORIGINAL DOCUMENT|ABBREVIATED SOURCE TITLE|DOCUMENT TYPE|PUBLICATION STAGE|OPEN ACCESS|ACCESS TYPE|SOURCE|https?):/,
  banner: /^(?:Scopus|EXPORT DATE:.*)$/,
  cite(lines) {
    const at = lines.findLastIndex((line) => /^\(\d{4}\)/.test(line))
    if (at < 1) return undefined
    const source = /^\(\d{4}\) ?(.*?)(?:, (?:\d|pp?\. |art\. no|\.|Cited )|$)/.exec(lines[at])?.[1]
    return { authors: at > 1 ? lines[0] : '', title: lines[at - 1], year: lines[at], source }
  },
}

const ieee: CitationLayout = {
  format: 'ieee-text',
  signature:
    /^\s*[^\n"]{0,1000}"[^\n]{1,1000},"\s[^\n]*(?:doi: 10\.1109\/|keywords: \{|\n(?:.*\n){0,3} ?(?:keywords: \{|Abstract:|URL: \S*ieeexplore))/,
  label: /^(Abstract|keywords|URL|doi): ?/,
  opening: /^(?:\p{Lu}\. [^"]{1,1000}, )?"[^]{1,1000}," .*\b(?:pp|vol)\./u,
  cite(lines) {
    const [, authors, title, rest] = /^([^"]*?),? ?"(.+)," (.*)$/.exec(lines.join(' ')) ?? []
    if (!title) return undefined
    const [citation, doi] = rest.split(/[,.]? doi: /)
    const source = citation.replace(/^in /, '').split(', ', 1)[0]
    return {
      authors,
      title,
      source,
      doi,
      year: citation
        .replace(/pp\. ?[\d,-]+/, '')
        .match(/\b\d{4}\b/g)
        ?.at(-1),
    }
  },
}

const scienceDirect: CitationLayout = {
  format: 'sciencedirect-text',
  signature: /^\(https?:\/\/www[.-]sciencedirect[.-]com\S*\/pii\/\w+\)$/m,
  label: /^(Abstract|Keywords): ?/,
  cite(lines) {
    const parts = lines.map((line) => line.replace(/,$/, ''))
    const end = parts.findIndex((part) => /^(?:Volume |Editor\(s\): |\d{4}$)/.test(part))
    if (end < 1) return undefined
    // An editorial has no authors, and a chapter's book follows its editors.
    const isChapter = parts[end].startsWith('Editor')
    const [title, authors] = parts.slice(0, isChapter ? end : end - 1).reverse()
    const source = parts[isChapter ? end + 1 : end - 1]
    const year = parts.slice(end).find((part) => /^\d{4}$/.test(part))
    return { authors, title, source, year, doi: parts.find((part) => part.includes('doi.org/')) }
  },
}

const pubmedSummary: CitationLayout = {
  format: 'pubmed-summary',
  signature: /^\s*\d+: [^]{0,5000}?\. (?:19|20)\d\d\b[^]{0,1000}?\sPMID:\s\d/,
  label: /^(?!)/,
  opening: /^\d+: [^,;.]{1,60} \p{Lu}{1,3}[,;.] /u,
  cite(lines) {
    const whole = lines.join(' ').replace(/^\d+: /, '')
    const pmid = /\bPMID: (\d+)/.exec(whole)?.[1]
    if (!pmid) return undefined
    const authors = pubmedAuthors.test(whole) ? whole.slice(0, whole.search(/[.\]] /) + 1) : ''
    const rest = whole.slice(authors.length, authors.length + 5000).trim()
    const [, title, source, year] =
      /^(.+?[.?!])(?: \d{4}[^.]{0,40}\.)? In: ([^;]{1,300}); (\d{4})/.exec(rest) ??
      /^(.+?[.?!]) ([^.?!]{1,200})\. ((?:19|20)\d\d)\b/.exec(rest) ??
      /^(.+?[.?!]) /.exec(rest) ??
      []
    const doi = /\bdoi: (\S+)/.exec(rest)?.[1]
    return { id: pmid, pmid, authors: authors.replace(/\.$|^\[.*/, ''), title, source, year, doi }
  },
}

export const citationLayouts = [scopus, ieee, scienceDirect, pubmedSummary]
