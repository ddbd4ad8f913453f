import { Command } from 'commander'
import { runJob } from '@core/jobs'
import { checks, countFindings, describeCounts } from '@core/taxonomy/checks/finding'
import { countsByKind } from '@core/taxonomy/diff/difference'
import { counted, grouped, oneLine } from '@core/wording'
import { importTaxonomyFile, readTaxonomyFile } from '../read-taxonomy'
import { withEncodingOption, type EncodingOption } from '../encoding-option'
import { note, print, terminalContext } from '../terminal'

const check = withEncodingOption(new Command('check'))
  .description('look for cycles, unplaced terms, redundant links and faulty labels; exits with 1 on an error')
  .argument('<file>', 'a taxonomy in any format')
  .option('--json', 'print the findings as JSON')
  .option('--strict', 'exit with 1 on a warning too')
  .action(
    async (
      path: string,
      { json, strict, encoding }: EncodingOption & { json?: boolean; strict?: boolean },
    ) => {
      const context = terminalContext()
      const imported = await importTaxonomyFile(path, context, { encoding })
      const labels = new Map(imported.taxonomy.concepts.map(({ id, label }) => [id, label]))
      const found = await runJob('check', imported, context)
      const findings = found.map(({ check, message, concepts }) => ({
        check,
        severity: checks[check].severity,
        message,
        concepts: concepts.map((id) => ({ id, label: labels.get(id) })),
      }))
      const lines = findings.map(
        ({ severity, check, message }) => `${severity} ${check}: ${oneLine(message)}\n`,
      )
      await print(json ? `${JSON.stringify({ findings }, null, 2)}\n` : lines.join(''))
      const counts = countFindings(found)
      note(`${describeCounts(counts)} in ${counted(labels.size, 'concept')}.`)
      if ((strict ? found.length : counts.errors) > 0) process.exitCode = 1
    },
  )

const diff = withEncodingOption(new Command('diff'))
  .description('say in words what changed from one taxonomy to another')
  .argument('<before>', 'a taxonomy in any format')
  .argument('<after>', 'another, in the same format or not')
  .option('--json', 'print the changes as JSON')
  .option('--exit-code', 'exit with 1 when there are changes')
  .action(
    async (
      first: string,
      second: string,
      { json, exitCode, encoding }: EncodingOption & { json?: boolean; exitCode?: boolean },
    ) => {
      const context = terminalContext()
      const before = await readTaxonomyFile(first, context, { encoding })
      const after = await readTaxonomyFile(second, context, { encoding })
      const differences = await runJob('compare', { before, after }, context)
      const changes = differences.map(({ kind, concept, phrase, byDrafter }) => ({
        kind,
        concept,
        byDrafter,
        text: phrase.join(''),
      }))
      await print(
        json
          ? `${JSON.stringify({ changes }, null, 2)}\n`
          : changes.map(({ text }) => `${oneLine(text)}\n`).join(''),
      )
      const counts = countsByKind(differences).map(({ kind, count }) => `${grouped(count)} ${kind}`)
      note(
        changes.length === 0 ? 'No changes.' : `${counted(changes.length, 'change')}: ${counts.join(', ')}.`,
      )
      if (exitCode && changes.length > 0) process.exitCode = 1
    },
  )

export const qualityCommands: Command[] = [check, diff]
