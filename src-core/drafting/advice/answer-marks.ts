/** What the end of a line says of how sure its place is. */
export interface Mark {
  /** 1 for "?" or a middling chance, 2 for "??" or a poor one. */
  doubt: 0 | 1 | 2
  /** In per cent. */
  chance?: number
  /** The words for its second choice of parent. */
  rival?: string
}

export type MarkReader = (text: string) => { text: string; mark: Mark } | undefined

const questionMarks =
  (pattern: RegExp): MarkReader =>
  (text) => {
    const found = pattern.exec(text)
    return found
      ? { text: text.slice(0, found.index), mark: { doubt: found[0].includes('??') ? 2 : 1 } }
      : undefined
  }

export const readDoubt = questionMarks(
  /(?:\s(?:\?{1,3}|？)|\s?[([](?:\?{1,3}|uncertain|unsure|doubtful)[)\]])$/i,
)
/** It may be the label's own. */
export const readCloseDoubt = questionMarks(/(\?\?|[?？])$/)

const opening = /(?:\s(?:[-–—]\s)?[*_]{0,2}[([]?|[(（])[~≈]?/.source
/** Any brackets in it are whole, so that it does not run on into the next term of a list. */
const words = /(?:[^%()]|\([^%()]*\)){1,200}?/.source
const chanceMark = new RegExp(
  String.raw`${opening}(100|\d\d?)\s?[%％](?:[,;，]\s*(${words})|[)\]]?\s\(?(or\b${words}))?[)\]）]?[*_]{0,2}$`,
)

/** "(85%)", or "(60%, or: fruit)". It too may be the label's own. */
export const readChance: MarkReader = (text) => {
  const found = chanceMark.exec(text)
  if (!found) return undefined
  const chance = Number(found[1])
  const rival = (found[2] ?? found[3])?.replace(/^(?:\p{L}+\s?[:：]|or\s)\s*/u, '')
  return { text: text.slice(0, found.index), mark: { doubt: doubtAt(chance), chance, rival } }
}

const doubtAt = (chance: number): Mark['doubt'] => (chance < 50 ? 2 : chance < 75 ? 1 : 0)

export const isMarked = ({ doubt, chance }: Mark): boolean => doubt > 0 || chance !== undefined
