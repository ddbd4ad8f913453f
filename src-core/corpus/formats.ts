/** The formats of documents, by the name that a user gives to overrule what the content suggests. */
export const corpusFormats = {
  table: 'Table',
  json: 'JSON',
  jsonl: 'JSON Lines',
  ris: 'RIS',
  bibtex: 'BibTeX',
  medline: 'MEDLINE',
  'pubmed-xml': 'PubMed XML',
  'pubmed-text': 'PubMed abstracts',
  'pubmed-summary': 'PubMed summaries',
  'scopus-text': 'Scopus text',
  'ieee-text': 'IEEE Xplore text',
  'sciencedirect-text': 'ScienceDirect text',
  wos: 'Web of Science',
  endnote: 'EndNote',
  'endnote-xml': 'EndNote XML',
  refworks: 'RefWorks',
  ovid: 'Ovid',
  labelled: 'Text with labelled fields',
  markdown: 'Markdown',
  pdf: 'PDF',
  word: 'Word or OpenDocument text',
  lines: 'Text, a document a line',
  whole: 'Text',
}

export type CorpusFormat = keyof typeof corpusFormats
export const corpusFormatIds = Object.keys(corpusFormats) as CorpusFormat[]
