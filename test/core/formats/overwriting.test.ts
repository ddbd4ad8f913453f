import { expect, test } from 'vitest'
import { checkReplaceable } from '@core/formats/overwriting'
import { sourceOf } from '../../support/sources'
import { fixture, read } from './reading'

async function opened(name: string, content = fixture(name)) {
  const { taxonomy, source } = await read(name, content, { keepSource: true })
  return { file: sourceOf(name, content), project: { taxonomy, source, digests: [source!.digest] } }
}

test('the source is replaced only by writing back, under any name', async () => {
  const { file, project } = await opened('cells.owl')
  await checkReplaceable(file, { ...project, format: 'owl' })
  await checkReplaceable(sourceOf('other.owl', 'Something else'), { ...project, format: 'skos-xml' })
  for (const existing of [file, sourceOf('renamed.owl', fixture('cells.owl'))])
    await expect(checkReplaceable(existing, { ...project, format: 'skos-xml' })).rejects.toThrow(
      /could hold less/,
    )
})

test('a table with columns of its own is not replaced', async () => {
  const { file, project } = await opened('links.csv', 'child,parent,owner\nPlasma,Blood,me\n')
  await expect(checkReplaceable(file, { ...project, format: 'csv' })).rejects.toThrow(/links\.csv was left/)
})

test('a project of format 1, which records no source, still spares it', async () => {
  const { file, project } = await opened('cells.owl')
  const replacement = { taxonomy: project.taxonomy, format: 'owl' as const }
  await expect(checkReplaceable(file, replacement)).rejects.toThrow(/holds statements about these concepts/)
  await checkReplaceable(sourceOf('boats.ttl', fixture('boats.ttl')), replacement)
})
