import { strToU8, zipSync } from 'fflate'

const zipped = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), {
    level: 0,
  })

/** With the runs of empty cells and rows that LibreOffice writes out to the sheet's edge. A leading tab indents a cell. */
export function odsOf(rows: string[][]) {
  const cell = (text: string) =>
    `<table:table-cell${text[0] === '\t' ? ' table:style-name="ce1"' : ''}><office:annotation><text:p>A comment</text:p></office:annotation><text:p>${text}</text:p></table:table-cell>`
  const rest = '<table:table-cell table:number-columns-repeated="16000"/>'
  const body = rows
    .map((cells) => `<table:table-row>${cells.map(cell).join('')}${rest}</table:table-row>`)
    .join('')
  const style =
    '<style:style style:name="ce1"><style:paragraph-properties fo:margin-left="0.353cm"/></style:style>'
  return zipped({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content>${style}<table:table table:name="A">${body}<table:table-row table:number-rows-repeated="1000000">${rest}</table:table-row></table:table></office:document-content>`,
  })
}

/** Each paragraph has a tracked deletion in the middle of its first word. */
export function docxOf(paragraphs: string[]) {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`
  const body = paragraphs.map(
    (text) => `<w:p>${run(text[0])}<w:del>${run('x')}</w:del>${run(text.slice(1))}</w:p>`,
  )
  return zipped({ 'word/document.xml': `<w:document>${body.join('\n')}</w:document>` })
}

export function odtOf(paragraphs: string[]) {
  const body = paragraphs.map((text) => `<text:p>${text.replace(' ', '<text:s/>')}</text:p>`)
  return zipped({ 'content.xml': `<office:text>${body.join('\n')}</office:text>` })
}
