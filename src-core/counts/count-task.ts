import { duplicateKeys } from '../corpus/duplicates'
import { unpackParcel } from '../corpus/parcels'
import { reportOnBatch } from '../corpus/report'
import type { Task } from '../runtime/task'
import { Counter, type CountSettings } from './counter'
import { mergeCounts, type Counts } from './counts'
import type { CountedLot, Lot } from './lot'
import { readLot, type ParcelOrder, type ParcelReceipt } from './read-lot'

export interface CountSetup {
  settings: CountSettings
  findsDuplicates: boolean
  bytesRead: BigInt64Array
}

export interface CountMethods {
  addParcel(order: ParcelOrder): Promise<ParcelReceipt>
  /** The counts of the parcels added since the last call. */
  finish(nothing?: undefined): Promise<Counts>
  /** Reads and counts a lot on this thread alone. */
  countLot(lot: Lot): Promise<CountedLot>
}

/** A large corpus never runs out of new words. Past this many, a thread forgets them and starts again. */
const spellingLimit = 1_000_000

export const countTask: Task<CountSetup, CountMethods> = {
  name: 'count',
  async open({ settings, findsDuplicates, bytesRead }, context) {
    let counter = await Counter.create(settings)
    let earlier: Counts[] = []

    async function addParcel({ parcel, dropped }: ParcelOrder): Promise<ParcelReceipt> {
      if (counter.spellingCount > spellingLimit) {
        earlier = [await finish()]
        counter = await Counter.create(settings)
      }
      const batch = await unpackParcel(parcel)
      const isDropped = new Set(dropped)
      batch.documents.forEach((document, at) => isDropped.has(at) || counter.add(document, parcel.file))
      return {
        report: { ...reportOnBatch(parcel.file, parcel.format, batch), duplicates: isDropped.size },
        keys: findsDuplicates ? duplicateKeys(batch.documents) : new Uint32Array(),
      }
    }

    function finish(): Promise<Counts> {
      return mergeCounts([...earlier.splice(0), counter.finish()], settings.tally)
    }

    async function countLot(lot: Lot): Promise<CountedLot> {
      const read = await readLot(lot, context, bytesRead, async (order) => ({
        receipt: await addParcel(order),
      }))
      return { ...read, counts: await finish() }
    }

    return { addParcel, finish, countLot }
  },
}
