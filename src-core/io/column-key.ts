/** A column's name without case, spaces or punctuation: "Replace by" and "replace_by" give "replaceby". */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
}
