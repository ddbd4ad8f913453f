// Times `espalier convert` to and from every format, on a made-up taxonomy. Build first.
//   npx tsx test/bench/formats.ts [CONCEPTS]
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exportFormatNames, exportFormats } from '@core/formats/catalogue'

const size = Number(process.argv[2] ?? 30_000)
const concepts = Array.from({ length: size }, (_, index) => ({
  id: `c${index}`,
  label: `Concept number ${index}`,
  synonyms: [`First synonym of ${index}`, `Synonym, second, of ${index}`],
}))
const parentOf = (index: number) => (index - 1) >> 2
const links = concepts.slice(1).map(({ id }, index) => ({
  child: id,
  parent: `c${parentOf(index + 1)}`,
  status: 'proposed',
  confidence: 1 / (index + 2),
  entropy: 1 / (index + 3),
}))

const each = <Row>(rows: Row[], text: (row: Row, index: number) => string) => rows.map(text).join('\n')
const treeNumber = (index: number): string => (index ? `${treeNumber(parentOf(index))}.${index}` : 'A')
const annotation = (id: string, property: string, text: string) =>
  `<AnnotationAssertion><AnnotationProperty abbreviatedIRI="${property}"/><IRI>#${id}</IRI><Literal>${text}</Literal></AnnotationAssertion>`

/** The formats that we only read. */
const foreign = {
  'OWL/XML': () => `<Ontology>
    ${each(concepts, ({ id }) => `<Declaration><Class IRI="#${id}"/></Declaration>`)}
    ${each(links, ({ child, parent }) => `<SubClassOf><Class IRI="#${child}"/><Class IRI="#${parent}"/></SubClassOf>`)}
    ${each(concepts, ({ id, label }) => annotation(id, 'rdfs:label', label))}
    ${each(concepts, ({ id, synonyms }) => each(synonyms, (text) => annotation(id, 'skos:altLabel', text)))}
    </Ontology>`,
  'MeSH XML': () =>
    `<DescriptorRecordSet>${each(
      concepts,
      ({ id, label, synonyms }, index) => `<DescriptorRecord><DescriptorUI>${id}</DescriptorUI>
      <DescriptorName><String>${label}</String></DescriptorName>
      <TreeNumberList><TreeNumber>${treeNumber(index)}</TreeNumber></TreeNumberList>
      <ConceptList><Concept><TermList>${each(synonyms, (text) => `<Term><String>${text}</String></Term>`)}</TermList></Concept></ConceptList>
      </DescriptorRecord>`,
    )}</DescriptorRecordSet>`,
}

const folder = mkdtempSync(join(tmpdir(), 'espalier-formats-'))
const [source, back] = [join(folder, 'source.json'), join(folder, 'back.json')]

/** Processor time of the whole command, which other work on the machine changes less than the clock's. */
function convert(...args: string[]) {
  const line = [
    '-c',
    'TIMEFORMAT="%U %S"; time "$@"',
    'bash',
    process.execPath,
    'out/main/espalier.js',
    'convert',
  ]
  const { status, stderr } = spawnSync('bash', [...line, ...args], { encoding: 'utf8' })
  if (status !== 0) throw new Error(stderr)
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number)
  return (user + system).toFixed(1)
}

function report(name: string, path: string, writing = '') {
  const reading = convert(path, '-o', back)
  if (JSON.parse(readFileSync(back, 'utf8')).links.length !== links.length)
    throw new Error(`${name} lost links.`)
  console.log(`| ${name} | ${(statSync(path).size / 2 ** 20).toFixed(0)} | ${writing} | ${reading} |`)
}

try {
  writeFileSync(source, JSON.stringify({ format: 'espalier', formatVersion: 1, concepts, links }))
  console.log('| Format | MB | From JSON, s | To JSON, s |\n|---|---|---|---|')
  for (const format of exportFormatNames.filter((each) => each !== 'html')) {
    const { name, family, extensions } = exportFormats[format]
    const path = join(folder, `written.${extensions[0]}`)
    report(name, path, convert(source, '-o', path, '--to', family))
  }
  for (const [name, text] of Object.entries(foreign)) {
    writeFileSync(join(folder, 'foreign'), text())
    report(name, join(folder, 'foreign'))
  }
} finally {
  rmSync(folder, { recursive: true })
}
