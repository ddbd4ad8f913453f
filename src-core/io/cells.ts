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
  return splitList(cell.includes('|') ? cell : cell.replace(/;(?![^(]{0,40}\))/g, '|'))
}
