/** One invented paper as each producer writes it. */

export const paper = {
  title: 'Sjögren syndrome in otters',
  text: 'Otters had dry eyes. β-lactam did not help 50% of them.',
  tags: ['Leukemia, Myeloid', 'Otters'],
  doi: '10.1000/otter.1',
  year: 2020,
}

const { title, text, doi } = paper

export const pubmedArticle = (
  pmid: number,
  abstract = `<AbstractText>${text}</AbstractText>`,
) => `<PubmedArticle>
  <MedlineCitation><PMID Version="1">${pmid}</PMID><DateRevised><Year>2023</Year></DateRevised>
    <Article><Journal><JournalIssue><PubDate><MedlineDate>2020 Jan-Feb</MedlineDate></PubDate></JournalIssue><Title>Zoo</Title></Journal>
      <ArticleTitle>Sj&#xf6;gren syndrome in <i>otters</i></ArticleTitle>
      <Abstract>${abstract}<CopyrightInformation>© 2020 Zoo Press</CopyrightInformation></Abstract>
      <AuthorList><Author><LastName>Lee</LastName></Author></AuthorList></Article>
    <CommentsCorrectionsList><CommentsCorrections><PMID>999</PMID></CommentsCorrections></CommentsCorrectionsList>
    <MeshHeadingList><MeshHeading><DescriptorName UI="D1">Leukemia, Myeloid</DescriptorName><QualifierName>blood</QualifierName></MeshHeading></MeshHeadingList>
    <KeywordList><Keyword>Otters</Keyword><Keyword/></KeywordList></MedlineCitation>
  <PubmedData><ArticleIdList><ArticleId IdType="doi">${doi}</ArticleId></ArticleIdList>
    <ReferenceList><Reference><ArticleIdList><ArticleId IdType="doi">10.1000/other</ArticleId></ArticleIdList></Reference></ReferenceList></PubmedData>
</PubmedArticle>
`

export const pubmedSet = (articles: string) =>
  `<?xml version="1.0"?>\n<PubmedArticleSet>\n${articles}</PubmedArticleSet>\n`

const work = {
  id: 'https://openalex.org/W1',
  doi: `https://doi.org/${doi.toUpperCase()}`,
  title,
  display_name: title,
  publication_year: 2020,
  ids: { pmid: 'https://pubmed.ncbi.nlm.nih.gov/7' },
  mesh: [{ descriptor_name: 'Leukemia, Myeloid' }],
  keywords: [{ display_name: 'Otters', score: 0.5 }],
  abstract_inverted_index: Object.fromEntries(
    text
      .split(' ')
      .map((word, place) => [word, [place]])
      .reverse(),
  ),
}

export const pubmedAbstracts = `1. Zoo. 2020 Jan;3(1):1-9. doi: ${doi}.

[Sjögren syndrome in
otters].

[Article in German]

Lee A(1), van Kim BC(2).

Author information:
(1)Zoo of Ulm.

Comment in
    Zoo. 2021;4:1.

AIM: To count
2. dry eyes.
RESULTS: Many.

© 2020 Zoo Press.

DOI: ${doi}
PMID: 7 [Indexed for MEDLINE]

Conflict of interest statement: None.


2. Zoo. 2021;4:1.

On dry eyes.

[No authors listed]

PMID: 8
`

const rule = '_'.repeat(60)
const tags = 'Leukemia, Myeloid; Otters'

export const exportFiles = [
  { name: 'pubmed.xml', format: 'PubMed XML', content: pubmedSet(pubmedArticle(7)) },
  {
    name: 'pubmed.nbib',
    format: 'MEDLINE',
    content: `PMID- 7\nDP  - 2020 Jan\nTI  - ${title}\nLID - S1 [pii]\nLID - ${doi} [doi]\nAB  - Otters had dry eyes.\n      β-lactam did not help 50% of them.\nMH  - *Leukemia, Myeloid/blood/*drug therapy\nOT  - Otters\n`,
  },
  {
    name: 'scopus.ris',
    format: 'RIS',
    content: `1.\nTY  - JOUR\nT1  - ${title}\nY1  - 2020//\nDO  - http://dx.doi.org/${doi}\nN2  - ${text} © 2020 Zoo Press B.V. All rights reserved.\nKW  - Leukemia, Myeloid/*blood\nOtters\nER  -\n\nLink to the full text: nowhere\n`,
  },
  {
    name: 'endnote.ris',
    format: 'EndNote',
    content: `%0 Journal Article\n%A Lee, A.\n%T ${title}\n%D 2020\n%R ${doi}\n%K Leukemia, Myeloid\nOtters\n%X ${text}\n`,
  },
  {
    name: 'endnote.xml',
    format: 'EndNote XML',
    content: `<?xml version="1.0"?><xml><records><record><titles><title><style>Sjögren syndrome in </style><style face="italic">otters</style></title><secondary-title>Zoo</secondary-title></titles><keywords><keyword>Leukemia, Myeloid</keyword><keyword>Otters</keyword></keywords><dates><year>2020</year></dates><abstract>${text}</abstract><electronic-resource-num>${doi}</electronic-resource-num></record></records></xml>`,
  },
  {
    name: 'refworks.txt',
    format: 'RefWorks',
    content: `RT Journal Article\nT1 ${title}\nYR 2020\nK1 ${tags}\nAB ${text}\nDO ${doi}\n`,
  },
  {
    name: 'ovid.txt',
    format: 'Ovid',
    content: `<1>\nUI  - 7\nTI  - ${title}\nMH  - *Leukemia, Myeloid/dt [Drug Therapy]\nMH  - Otters/\nAB  - ${text}\nDO  - https://dx.doi.org/${doi}\nYR  - 2020\n`,
  },
  {
    name: 'savedrecs.txt',
    format: 'Web of Science',
    content: `FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nAU Lee, A\nTI Sjögren syndrome\n   in otters\nDE Leukemia,\n   Myeloid\nID Otters\nAB ${text} (C) 2020 Zoo Press.\nPY 2020\nDI ${doi}\nER\n\nEF`,
  },
  {
    name: 'savedrecs-tab.txt',
    format: 'Web of Science table',
    content: `PT\tAU\tTI\tDE\tID\tAB\tPY\tDI\nJ\t"Lee\t${title}\tLeukemia, Myeloid\tOtters\t${text}\t2020\t${doi}\t\n`,
  },
  {
    name: 'scopus.bib',
    format: 'BibTeX',
    content: `Scopus\nEXPORT DATE: 1 May 2024\n@string{what = "syndrome"}\n@ARTICLE{van Lee2020,\n title = "Sj{\\"o}gren " # what # { in \\emph{otters}},\n year = 2020,\n Funding Details = {none},\n doi = {${doi}},\n abstract = {{Otters had dry eyes.\n   $\\beta$-lactam did not help 50% of them.}},\n author_keywords = {${tags}}\n}\n`,
  },
  {
    name: 'scopus.csv',
    format: 'Scopus table',
    content: `Authors,Titles,Year,Source title,DOI,Abstract,Author Keywords,Indexed Keywords\n"Lee, A.",${title},2020,Zoo,${doi},"© 2020, The Author(s).${text}","Leukemia, Myeloid",Otters\n`,
  },
  {
    name: 'zotero.csv',
    format: 'Zotero table',
    content: `"Key","Item Type","Publication Year","Title","DOI","Abstract Note","Manual Tags"\n"K1","journalArticle","2020","${title}","${doi}","${text}","${tags}"\n`,
  },
  {
    name: 'dimensions.csv',
    format: 'Dimensions table',
    content: `"About the data: Exported on 1 May. Criteria: otters, in full data."\nRank,Publication ID,DOI,Title,Abstract,Source title,PubYear,MeSH terms\n1,pub.1,${doi},${title},${text},Zoo,2020,"${tags}"\n`,
  },
  {
    name: 'excel.csv',
    format: 'Table',
    content: `My papers;;;;\n;;;;\n TITLE ;abstract;Keywords;doi;Year\n;;;;\n${title};${text};"${tags}";doi:${doi};2020\n`,
  },
  {
    name: 'cochrane.ris',
    format: 'RIS',
    content: `Record #1 of 1\nID  -  CN-1\nTI  -  ${title}\nTY  -  JOUR\nPY  -  2020\nAB  -  ${text}\nKW  -  Leukemia, Myeloid\nKW  -  Otters\nDO  -  ${doi}\nER  -  \n`,
  },
  {
    name: 'proquest.txt',
    format: 'Text with labelled fields',
    content: `${rule}\n\nReport Information from ProQuest\nMay 01 2024 10:00\n${rule}\n\nTable of contents\n\n1. ${title}\n\n${rule}\n\nDocument 1 of 1\n\n${title}\n\nAuthor: Lee, A.\n\nAbstract: ${text}\n\nLinks: https://example.org\n\nSubject: ${tags}\n\nPublication year: 2020\n\nDOI: ${doi}\n\nDatabase: Zoo\n\n${rule}\n\nContact ProQuest\nCopyright 2024\n`,
  },
  {
    name: 'cochrane.txt',
    format: 'Text with labelled fields',
    content: `Record #1 of 1\nID: CN-1\nAU: Lee A\nTI: ${title}\nYR: 2020\nKY: ${tags}\nDOI: ${doi}\nAB: ${text}\nUS: https://example.org\n`,
  },
  {
    name: 'embase.txt',
    format: 'Text with labelled fields',
    content: `RECORD 1\nTITLE\n  ${title}\nAUTHOR NAMES\n  Lee A.\nABSTRACT\n  ${text}\nAUTHOR KEYWORDS\n  Leukemia, Myeloid\n  Otters\nPUBLICATION YEAR\n  2020\nDOI\n  ${doi}\n`,
  },
  {
    name: 'work.json',
    format: 'JSON',
    content: JSON.stringify(
      {
        status: 'ok',
        message: {
          title: [title],
          abstract: `<jats:p>${text}</jats:p>`,
          DOI: doi,
          keyword: tags,
          issued: { 'date-parts': [[2020]] },
        },
      },
      undefined,
      1,
    ),
  },
  { name: 'works.json', format: 'JSON', content: JSON.stringify([work], undefined, 2) },
  {
    name: 'page.json',
    format: 'JSON',
    content: JSON.stringify({ meta: { count: 1 }, results: [work] }, undefined, 1),
  },
  { name: 'works.jsonl', format: 'JSON Lines', content: `${JSON.stringify(work)}\n` },
  {
    name: 'crossref.json',
    format: 'JSON',
    content: JSON.stringify(
      {
        message: {
          items: [
            {
              title: [title],
              abstract: `<jats:title>Abstract</jats:title><jats:p>${text}</jats:p>`,
              DOI: doi,
              keyword: tags,
              issued: { 'date-parts': [[2020, 1]] },
            },
          ],
        },
      },
      undefined,
      1,
    ),
  },
]

/** A PDF with these lines of ASCII on each page. */
export function pdfOf(pages: string[][], pack?: (stream: string) => Buffer, filter = '/FlateDecode') {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, page) => `${4 + 2 * page} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((lines, page) => {
      const text = `BT /F 10 Tf 14 TL 50 750 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`
      const stream = pack?.(text).toString('latin1') ?? text
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * page} 0 R>>`,
        `<</Length ${stream.length}${pack ? `/Filter ${filter}` : ''}>>\nstream\n${stream}\nendstream`,
      ]
    }),
  ]
  let pdf = '%PDF-1.4\n'
  let table = '0000000000 65535 f \n'
  objects.forEach((object, index) => {
    table += `${String(pdf.length).padStart(10, '0')} 00000 n \n`
    pdf += `${index + 1} 0 obj\n${object}\nendobj\n`
  })
  const size = objects.length + 1
  return `${pdf}xref\n0 ${size}\n${table}trailer\n<</Size ${size}/Root 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF\n`
}
