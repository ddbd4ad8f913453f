// Invented records, as more producers write them.
import { odsOf } from '../../support/office'

export interface Paper {
  n: number
  title: string
  text: string
  tags: string[]
}

export const papersOf = (count: number, more = ''): Paper[] =>
  Array.from({ length: count }, (_, at) => ({
    n: at + 1,
    title: `Otters in river ${at + 1}: a survey.`,
    text: `Otters eat fish. They live in holts.${more}`,
    tags: ['otter', 'river ecology'],
  }))

type Writer = (papers: Paper[]) => string | Uint8Array
const each =
  (record: (paper: Paper) => string, top = ''): Writer =>
  (papers) =>
    top + papers.map(record).join('')
const json =
  (page: (papers: Paper[]) => unknown): Writer =>
  (papers) =>
    JSON.stringify(page(papers), null, 1)
const plain = ({ title, text, tags }: Paper) => ({ title, abstract: text, keywords: tags })

export const producers: Record<string, Writer> = {
  'scopus.txt': each(
    ({ n, title, text, tags }) =>
      `Lee A., Kim B.\nAUTHOR FULL NAMES: Lee, Ann (57); Kim, Bo (58)\n57; 58\n${title}\n(2021) Zoo, 68 (2), pp. 27 - 36, Cited 6 times.\n` +
      `DOI: 10.1000/z.${n}\nhttps://www.scopus.com/inward/record.uri?eid=${n}\n\nABSTRACT: ${text} © 2021 Elsevier Ltd\n` +
      `AUTHOR KEYWORDS: ${tags.join('; ')}\nREFERENCES: Old A., One, (1999);\n(1998) Two\nSOURCE: Scopus\n\n`,
    'Scopus\nEXPORT DATE: 11 February 2026\n\n',
  ),
  'ieee.txt': each(
    ({ n, title, text, tags }) =>
      `A. Lee and B. Kim, "${title}," in Zoo, vol. 6, pp. 1999-2001, March 2021, doi: 10.1000/z.${n}.\r\nAbstract: ${text}\r\n` +
      ` keywords: {${tags.join(';')}},\r\nURL: https://ieeexplore.ieee.org/stamp/stamp.jsp?arnumber=${n}\r\n\r\n`,
  ),
  'sciencedirect.txt': each(
    ({ n, title, text, tags }) =>
      `Ann Lee, Bo Kim,\n${title},\nZoo,\nVolume 12, Issue 3,\n2021,\nPages 1-9,\nhttps://doi.org/10.1000/z.${n}.\n` +
      `(https://www.sciencedirect.com/science/article/pii/S${n})\nAbstract: ${text}\nKeywords: ${tags.join('; ')}\n\n`,
  ),
  'summary.txt': each(
    ({ n, title }) =>
      `${n}: Lee A, van der Berg C Jr. ${title}\nZoo. 2021 Jan;12(3):1-9. doi: 10.1000/z.${n}. PMID:\n${n}; PMCID: PMC7.\n\n`,
  ),
  'cnki.txt': each(
    ({ title, text, tags }) =>
      `SrcDatabase-来源库: 期刊\nTitle-题名: ${title}\nKeyword-关键词: ${tags.join('；')}\nSummary-摘要: ${text}\n\n`,
  ),
  'engineering-village.txt': each(
    ({ n, title, text, tags }) =>
      `<RECORD ${n}>\n\nTitle:${title}\nAbstract:${text}\nControlled terms:${tags.join(' - ')}\n\n`,
  ),
  'ebsco-lines.txt': each(
    ({ n, title, text, tags }) =>
      `Record: ${n}\nTitle:\n${title}\nSubjects:\n${tags.join('\n')}\nAbstract:\n${text}\n\n`,
  ),
  'eric.nbib': each(
    ({ title, text, tags }) =>
      `OWN - ERIC\nTI  - ${title}\nOT  - ${tags[0]}\nOT  - ${tags[1]}\nAB  - ${text}\n\n`,
  ),
  'acm.enw': each(
    ({ title, text, tags }) => `%0 Conference Paper\n%T ${title}\n%K ${tags.join(', ')}\n%X ${text}\n\n`,
  ),
  'indented.ris': each(
    ({ title, text, tags }) =>
      `  TY  - JOUR\n  T1  - ${title}\n  AB  - ${text} (Contains 3 tables.)\n  KW  - ${tags.join(',')}\nER\n`,
  ),
  'italics.xml': (papers) =>
    `<xml><records>${each(({ title, text, tags }) => `<record><title>${title}</title><keyword>${tags.join(';')}</keyword><abstract>${text.replace('fish', '<i>fish</i>')}</abstract></record>`)(papers)}</records></xml>`,
  'postgres.csv': each(
    ({ title, text, tags }) => `${title}|${text}|{${tags[0]},"${tags[1]}"}\n`,
    'title|abstract|tags\n',
  ),
  'r.tsv': each(
    ({ n, title, text, tags }) => `"${n}"\t"${title}"\t"${text}"\t"${tags.join(';')}"\n`,
    '"title"\t"abstract"\t"tags"\n',
  ),
  'markdown-table.txt': each(
    ({ title, text, tags }) => `| ${title} | ${text} | ${tags.join(';')} |\n`,
    '| Title | Abstract | Tags |\n|---|---|---|\n',
  ),
  'calc.ods': (papers) =>
    odsOf([
      ['Title', 'Abstract', 'Tags'],
      ...papers.map(({ title, text, tags }) => [title, text, tags.join(';')]),
    ]),
  'titled-page.json': json((papers) => ({
    title: 'My library',
    description: 'Papers',
    items: papers.map(plain),
  })),
  'zenodo.json': json((papers) => ({
    hits: { hits: papers.map((paper) => ({ title: paper.title, metadata: plain(paper) })) },
  })),
  'scopus-api.json': json((papers) => ({
    'search-results': {
      entry: papers.map(({ title, text, tags }) => ({
        'dc:title': title,
        'dc:description': text,
        authkeywords: tags.join(' | '),
      })),
    },
  })),
  'wordpress.json': json((papers) =>
    papers.map(({ title, text, tags }) => ({
      title: { rendered: title },
      content: { rendered: `<p>${text}</p>` },
      tags: [7, ...tags],
    })),
  ),
  'by-id.json': json((papers) => Object.fromEntries(papers.map((paper) => [`p${paper.n}`, plain(paper)]))),
  'data-frame.json': json((papers) => ({
    title: { ...papers.map(({ title }) => title) },
    abstract: { ...papers.map(({ text }) => text) },
    tags: { ...papers.map(({ tags }) => tags) },
  })),
  'chat.json': (papers) =>
    `\`\`\`json\n[${papers.map((paper) => `${JSON.stringify(plain(paper)).slice(0, -1)}, // a note\n},`).join('\n')}]\n\`\`\``,
}
