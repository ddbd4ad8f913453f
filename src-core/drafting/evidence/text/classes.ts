import { sharedArray } from '../../../runtime/shared-memory'
import { saturate } from '../numbers'
import { Accumulator } from '../sparse/accumulator'
import { createTable, vectorAt, type Table } from '../sparse/table'
import { claimedBy, flagsOf, type Claims, type Sample } from '../../../counts/passages/sample'
import { roles, statementKinds } from '../../../counts/passages/statements'
import { codeCount } from '../../../counts/passages/word-codes'

/** By role, how sure it is that the statement is about the term. */
const roleWeights = [1, 0.5, 0.4, 1, 0.7, 1]
/** By kind, how often such a statement is true. */
const kindWeights = [1, 0.8, 1, 1, 0.7, 0.3]
/** The last is for statements of any kind in which the parent stands in the class's description but is not its noun. */
export const classKinds = [...statementKinds, 'loose']
const loose = statementKinds.length

/** The classes to which the sampled statements assign each term. */
export interface Classes {
  /** The summed weight of its statements. */
  evidence: Float32Array
  parents: Table
  /** The same by `classKinds`, each at parent × kinds + kind. */
  byKind: Table
  /** The terms that are listed with it. */
  fellows: Table
  /** The words that describe it, as codes and as words of the terms' names. */
  codes: Table
  words: Table
}

export function emptyClasses(size: number): Classes {
  const [parents, byKind, fellows, codes, words] = [32, 64, 12, 80, 80].map((room) => createTable(size, room))
  return { evidence: sharedArray(Float32Array, size), parents, byKind, fellows, codes, words }
}

export class ClassReader {
  private readonly sums: Record<Exclude<keyof Classes, 'evidence'>, Accumulator>

  constructor(
    private readonly sample: Sample,
    private readonly claims: Claims,
    private readonly wordsOfCode: Table,
    private readonly classes: Classes,
    wordCount: number,
  ) {
    const { termCount } = sample
    this.sums = {
      parents: new Accumulator(termCount),
      byKind: new Accumulator(termCount * classKinds.length),
      fellows: new Accumulator(termCount),
      codes: new Accumulator(codeCount),
      words: new Accumulator(wordCount),
    }
  }

  read(term: number): void {
    const { sums, classes } = this
    const { codes, words } = sums
    let evidence = 0
    for (const piece of claimedBy(this.claims, term)) evidence += this.readStatement(term, piece)
    for (let at = 0; at < codes.count; at++) {
      const code = codes.ids[at]
      const amount = codes.values[code]
      codes.values[code] = Math.sqrt(amount)
      words.raiseAll(
        vectorAt(this.wordsOfCode, code),
        Math.sqrt(saturate(amount, 0.5) * Math.min(1, (2 * amount) / (evidence + 1))),
      )
    }
    classes.evidence[term] = evidence
    for (const name of Object.keys(sums) as (keyof typeof sums)[]) sums[name].moveTo(classes[name], term)
  }

  /** Gives how far the statement is to be trusted. */
  private readStatement(term: number, piece: number): number {
    const { mentionStarts, terms, places, content, contentStarts } = this.sample
    const { parents, byKind, fellows, codes } = this.sums
    const first = mentionStarts[piece]
    const last = mentionStarts[piece + 1]
    const header = contentStarts[piece]
    const kind = content[header]
    let own = 0
    for (let mention = first; mention < last; mention++) {
      if (terms[mention] === term && places[mention] >= 0)
        own = Math.max(own, roleWeights[flagsOf(places[mention])])
    }
    const trust = own * kindWeights[kind]
    for (let mention = first; mention < last; mention++) {
      const other = terms[mention]
      const role = flagsOf(places[mention])
      if (other === term) continue
      if (role < roles.className) fellows.add(other, trust * roleWeights[role])
      else {
        byKind.add(
          other * classKinds.length + (role === roles.inClass ? loose : kind),
          own * roleWeights[role],
        )
        parents.add(other, trust * (role === roles.inClass ? 0.25 : roleWeights[role]))
      }
    }
    for (let at = 0; at < content[header + 1]; at++) {
      codes.add(content[header + 3 + at], trust * (at < content[header + 2] ? 1 : 0.5))
    }
    return trust
  }
}
