/** How R, pandas, databases and spreadsheets write an empty cell. */
export const emptyCell = /^(?:NA|NaN|nan|NULL|null|\\N|<NA>|#?N\/A|n\/a|\((?:blank|Leer|vide)\)|[-–—])$/

/** The items of ['one', 'two'], as a data frame saves a list, or of {one,"two, too"}, as PostgreSQL does. */
export function listLiteral(cell: string): string[] | undefined {
  const items = /^\[['"\]]/.test(cell)
    ? cell.matchAll(/'([^']+)'|"([^"]+)"/g)
    : /^\{[^;{}]*\}$/.test(cell) && cell.matchAll(/"([^"]+)"|([^{},]+)/g)
  return items ? Array.from(items, (match) => (match[1] ?? match[2]).trim()) : undefined
}

/** A spreadsheet would run a cell that begins so. Counting apostrophes too keeps the guard reversible. */
const formulaStart = /^'*[=+\-@＝＋－＠]/

export function guardFormula(cell: string): string {
  return formulaStart.test(cell) ? `'${cell}` : cell
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && formulaStart.test(cell) ? cell.slice(1) : cell
}

export function joinList(items: string[] = []): string {
  return items.map((item) => item.replace(/[\\|]/g, '\\$&')).join('|')
}

export function splitList(cell: string): string[] {
  const items = cell.match(/(?:\\[\\|]|[^|])+/g) ?? []
  return items.map((item) => item.replace(/\\([\\|])/g, '$1').trim()).filter(Boolean)
}

/** Semicolons separate them in a cell that has no bar, except inside brackets, as in "t(9;22)". */
export function splitSynonyms(cell: string): string[] {
  return splitList(cell.includes('|') ? cell : cell.replace(/[\n；]|;(?![^(]{0,40}\))/g, '|'))
}

/** A column with empty cells makes pandas write the ID 10 as 10.0. */
export function wholeNumber(text: string): string {
  const number = Number(text.normalize('NFKC') || NaN)
  return Number.isSafeInteger(number) ? String(number) : text
}
