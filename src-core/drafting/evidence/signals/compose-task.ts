import { defineTask } from '../../../runtime/task'
import type { Range } from '../../../runtime/threads'
import { Accumulator } from '../sparse/accumulator'
import type { Table } from '../sparse/table'
import { Accounts, way, type Bags } from './accounts'
import { Cover, type WeighedNames } from './cover'

export interface Composing extends Bags {
  names: WeighedNames
  /** By word, the terms that have it in a name, with its share of that name. */
  termsByWord: Table
  /** To be filled: by term, those whose names it accounts for best. */
  leads: Table
}

export const composeTask = defineTask('compose', ({ names, termsByWord, leads, ...bags }: Composing) => {
  const accounts = new Accounts(bags)
  const cover = new Cover(names, accounts)
  const words = new Accumulator(bags.usual.length)
  const scores = new Accumulator(leads.ends.length)
  const { any } = way
  return ([from, to]: Range): void => {
    for (let child = from; child < to; child++) {
      accounts.focus(child)
      accounts.addWords(words)
      scores.addProduct(words.take(80), termsByWord, 150)
      scores.drop(child)
      const { ids, start, end } = scores.take(24)
      for (let at = start; at < end; at++) {
        cover.measure(ids[at], any)
        scores.add(ids[at], ((cover.whole[any] + cover.weakest[any] + cover.modifiers[any]) / 3) ** 2)
      }
      scores.moveTo(leads, child)
    }
  }
})
