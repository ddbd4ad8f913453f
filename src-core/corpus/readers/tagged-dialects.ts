import type { Role } from '../columns'
import type { CorpusFormat } from '../formats'

/** A format whose records are lines that each begin with a field's tag. */
export interface Dialect {
  format: CorpusFormat
  /** Matches near the top of a file in this format. */
  signature: RegExp
  /** Captures a line's tag. The rest of the line is the value. */
  tag: RegExp
  /** The tag that usually begins a record, and the one that ends it, if any does. */
  first: string
  last?: string
  /** Where several tags give a title, a text or authors, the first listed that is present counts. */
  fields: Partial<Record<Role, string[]>>
  /** Tags that hold MeSH headings, which may carry stars and qualifiers. */
  headings?: string[]
}

export const webOfScienceFields = {
  id: ['UT'],
  title: ['TI'],
  text: ['AB'],
  tags: ['DE', 'ID'],
  doi: ['DI'],
  pmid: ['PM'],
  year: ['PY', 'EA'],
  authors: ['AU'],
  source: ['SO'],
}

export const dialects: Dialect[] = [
  {
    format: 'medline',
    signature: /^(?:PMID- ?\d+|OWN - ERIC)\s*$/m,
    tag: /^([A-Z][A-Z\d\s]{3})[-–—](?:\s|$)/,
    first: 'PMID',
    fields: {
      id: ['PMID', 'OID'],
      title: ['TI', 'BTI', 'TT'],
      text: ['AB', 'OAB'],
      tags: ['MH', 'OT'],
      doi: ['AID', 'LID'],
      pmid: ['PMID'],
      year: ['DP'],
      authors: ['AU', 'FAU', 'CN'],
      source: ['JT', 'TA'],
    },
    headings: ['MH'],
  },
  {
    format: 'ris',
    signature: /^[ \t]{0,8}TY[ \t]{0,3}-[ \t]*[A-Za-z]|^(?:TI|T1) {1,3}- (?=[^]{0,10000}?^ER {1,3}-)/m,
    tag: /^(?:[ \t]{1,8}(?=.. {2}-))?([A-Z][A-Z\d])(?:\s{2,3}[-–—]|\s?[-–—](?:\s|$)|(?<=ER)\s*$)/,
    first: 'TY',
    last: 'ER',
    fields: {
      id: ['ID', 'AN'],
      title: ['TI', 'T1', 'CT', 'BT', 'TT', 'ST'],
      text: ['AB', 'N2'],
      tags: ['KW'],
      doi: ['DO', 'DI', 'M3', 'L3'],
      pmid: ['PM'],
      year: ['PY', 'Y1', 'DA'],
      authors: ['AU', 'A1'],
      source: ['T2', 'JF', 'JO', 'JA', 'J2'],
    },
  },
  {
    format: 'wos',
    signature: /^(FN .*\nVR \d|PT [A-Z]\n(AU|CA|TI|BE|GP|PN) )/m,
    tag: /^([A-Z][A-Z\d])(?:\s|$)/,
    first: 'PT',
    last: 'ER',
    fields: webOfScienceFields,
  },
  {
    format: 'endnote',
    signature: /^%0 [A-Z].*\n%\S |^%[AT] .*\n(?:%[A-Z] .*\n){0,30}?%[TD] /m,
    tag: /^%(\S)(?:\s|$)/,
    first: '0',
    fields: {
      id: ['M'],
      title: ['T'],
      text: ['X'],
      tags: ['K'],
      doi: ['R'],
      year: ['D'],
      authors: ['A'],
      source: ['J', 'B'],
    },
  },
  {
    format: 'refworks',
    signature: /^RT [A-Z].*\n[A-Z][A-Z\d] /m,
    tag: /^([A-Z][A-Z\d])(?:\s|$)/,
    first: 'RT',
    fields: {
      id: ['ID'],
      title: ['T1'],
      text: ['AB'],
      tags: ['K1'],
      doi: ['DO'],
      year: ['YR', 'FD'],
      authors: ['A1'],
      source: ['JF', 'T2'],
    },
  },
  {
    format: 'ovid',
    signature: /^<\d+>\s*\n[A-Z]{2} {1,2}- /m,
    tag: /^(<|[A-Z][A-Z\d])(?:\d+>|\s{1,2}[-–—](?:\s|$))/,
    first: '<',
    fields: {
      id: ['UI', 'AN'],
      title: ['TI'],
      text: ['AB'],
      tags: ['MH', 'KW'],
      doi: ['DO'],
      pmid: ['PM'],
      year: ['YR', 'DP'],
      authors: ['AU'],
      source: ['SO'],
    },
    headings: ['MH'],
  },
]
