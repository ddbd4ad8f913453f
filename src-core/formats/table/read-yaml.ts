import { parse } from 'yaml'
import { messageOf } from '../../input-error'
import type { ByteSource } from '../../io/file'
import { limits } from '../../io/limits'
import { readText } from '../../io/text'
import { fileFault } from '../import/fault'
import type { Outline } from '../import/outline'
import { readJsonTree } from './json-tree'

/** The same trees as in JSON. */
export async function readYaml(source: ByteSource): Promise<Outline> {
  const text = (await readText(source, limits.markdownBytes))
    .replace(/\r+\n?/g, '\n')
    .replace(/^```\w*$/gm, '')
  let content: unknown
  try {
    // Every value stays text, be it "No" or "1.10". An alias could make a tree endless.
    const options = { schema: 'failsafe', maxAliasCount: 0, uniqueKeys: true, logLevel: 'error' } as const
    content = parse(text, (_, value) => (value === '' ? null : value), options)
  } catch (error) {
    throw fileFault(source.name, `the YAML cannot be read: ${messageOf(error).split(/:?\n/, 1)[0]}.`)
  }
  const tree = readJsonTree(content, source.name)
  if (tree) return tree
  throw fileFault(
    source.name,
    'this YAML is no tree: it has neither "name" with "children", nor labels as keys.',
  )
}
