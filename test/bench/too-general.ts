// Prints how often the too-general check fires on expert taxonomies, and on the same with one link turned round.
// Usage: npx tsx test/bench/too-general.ts SUITE CORPUS...
// SUITE is a folder of branches, each a folder with terms.tsv and gold.tsv.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { countCorpus } from '@core/counts/count-corpus'
import { runJob } from '@core/jobs'
import { tooGeneral } from '@core/taxonomy/checks/too-general'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Link } from '@core/taxonomy/model'
import { fileAt, hostContext } from '../support/host'

async function main([suite, ...paths]: string[]) {
  const context = hostContext()
  const branches = await Promise.all(
    readdirSync(suite).map(async (name) => ({
      ...(await runJob('readTerms', { file: fileAt(join(suite, name, 'terms.tsv')) }, context)),
      ...(await runJob('importTaxonomy', { file: fileAt(join(suite, name, 'gold.tsv')) }, context)),
    })),
  )
  const terms = branches.flatMap((branch) => branch.terms)
  const corpus = { files: paths.map((path) => ({ file: fileAt(path) })) }
  const { documentCounts } = await countCorpus({ corpus, terms, match: 'text', language: 'en' }, context)
  const counts = new Map(terms.map(({ label }, at) => [label, documentCounts[at]]))

  const totals = { placed: 0, flagged: 0, inverted: 0, caught: 0 }
  for (const { taxonomy } of branches) {
    taxonomy.estimates = taxonomy.concepts.map(({ id, label }) => ({ id, documentCount: counts.get(label) }))
    const flagged = (links: Link[]) =>
      tooGeneral(new Hierarchy({ ...taxonomy, links })).map(({ concepts }) => concepts[0])
    const gold = new Hierarchy(taxonomy)
    totals.placed += new Set(taxonomy.links.map(({ child }) => child)).size
    totals.flagged += flagged(taxonomy.links).length
    for (const link of taxonomy.links) {
      if (gold.parentLinks(link.child).length > 1) continue
      // The child takes its parent's place, and the parent goes under it with its other children.
      const links = taxonomy.links.map((each) => {
        if (each === link) return { ...each, child: link.parent, parent: link.child }
        return each.child === link.parent ? { ...each, child: link.child } : each
      })
      totals.inverted++
      if (flagged(links).includes(link.parent)) totals.caught++
    }
  }
  console.table(totals)
}

void main(process.argv.slice(2))
