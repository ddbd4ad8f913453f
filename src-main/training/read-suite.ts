import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readParcels, unpackParcel } from '@core/corpus/parcels'
import type { Branch, Suite } from '@core/drafting/evidence/training/branch'
import { readTaxonomy } from '@core/formats/read'
import { InputError } from '@core/input-error'
import type { JobContext } from '@core/runtime/context'
import { readTermList } from '@core/terms/term-list'
import { inputFile } from '../cli/terminal'

/** A suite is a folder of branches, each a folder with `terms.tsv` and `gold.tsv`. */
export async function readSuite(folder: string, corpus: string[], context: JobContext): Promise<Suite> {
  const suite: Suite = { name: basename(folder), branches: [], documents: [] }
  for (const name of readdirSync(folder).sort()) {
    if (existsSync(join(folder, name, 'gold.tsv')))
      suite.branches.push(await readBranch(join(folder, name), context))
  }
  if (suite.branches.length === 0) throw new InputError(`No folder in ${folder} has a gold.tsv.`)
  if (corpus.length === 0) throw new InputError(`Name the corpus files of ${folder} after it.`)
  for (const path of corpus) {
    for await (const parcel of readParcels(context.open(inputFile(path)))) {
      for (const document of (await unpackParcel(parcel)).documents) suite.documents.push(document)
    }
  }
  return suite
}

async function readBranch(folder: string, context: JobContext): Promise<Branch> {
  const { terms } = await readTermList(context.open(inputFile(join(folder, 'terms.tsv'))))
  const { taxonomy } = await readTaxonomy(context.open(inputFile(join(folder, 'gold.tsv'))))
  const byLabel = new Map(terms.map(({ label }, term) => [label, term]))
  const byId = new Map(taxonomy.concepts.map(({ id, label }) => [id, byLabel.get(label)]))
  const parents = terms.map((): number[] => [])
  for (const link of taxonomy.links) {
    const [child, parent] = [byId.get(link.child), byId.get(link.parent)]
    if (child === undefined || parent === undefined)
      throw new InputError(`The gold.tsv of ${folder} links a term that its terms.tsv lacks.`)
    parents[child].push(parent)
  }
  return { name: basename(folder), terms, parents }
}
