// Times writing 20 new concepts, five moves, a rename and a merge back into a made-up vocabulary.
//   npx tsx test/bench/writing-back.ts [CONCEPTS]
import { open } from '../core/formats/editing'

const size = Number(process.argv[2] ?? 30_000)
const id = (index: number) => String(index).padStart(7, '0')
const each = (text: (index: number, parent?: number) => string) =>
  Array.from({ length: size }, (_, index) => text(index, index ? (index - 1) >> 2 : undefined)).join('\n')
const skos = 'http://www.w3.org/2004/02/skos/core#'
const obo = 'http://purl.obolibrary.org/obo/X_'

const files = {
  'thesaurus.ttl': () =>
    `@prefix : <https://example.org/t/> .\n@prefix skos: <${skos}> .\n\n${each(
      (index, parent) =>
        `:n${id(index)} a skos:Concept ;\n${parent === undefined ? '' : `  skos:broader :n${id(parent)} ;\n`}  skos:altLabel "Synonym of ${index}"@en ;\n  skos:prefLabel "Concept ${index}"@en .\n`,
    )}`,
  'ontology.owl': () =>
    `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#" xmlns:owl="http://www.w3.org/2002/07/owl#" xmlns:skos="${skos}">\n${each(
      (index, parent) =>
        `  <owl:Class rdf:about="${obo}${id(index)}">\n${parent === undefined ? '' : `    <rdfs:subClassOf rdf:resource="${obo}${id(parent)}"/>\n`}    <skos:altLabel>Synonym of ${index}</skos:altLabel>\n    <rdfs:label>Concept ${index}</rdfs:label>\n  </owl:Class>`,
    )}\n</rdf:RDF>\n`,
  'ontology.obo': () =>
    `format-version: 1.4\nontology: x\n\n${each(
      (index, parent) =>
        `[Term]\nid: X:${id(index)}\nname: Concept ${index}\nsynonym: "Synonym of ${index}" EXACT []\n${parent === undefined ? '' : `is_a: X:${id(parent)}\n`}`,
    )}`,
  'ontology.ofn': () =>
    `Prefix(:=<${obo}>)\nPrefix(skos:=<${skos}>)\nOntology(<https://example.org/x>\n${each(
      (index, parent) =>
        `Declaration(Class(:${id(index)}))\nAnnotationAssertion(rdfs:label :${id(index)} "Concept ${index}")\nAnnotationAssertion(skos:altLabel :${id(index)} "Synonym of ${index}")\n${parent === undefined ? '' : `SubClassOf(:${id(index)} :${id(parent)})\n`}`,
    )})\n`,
}

async function main() {
  console.log('| File | MB | Lines changed | Clock, s | Processor, s |\n|---|---|---|---|---|')
  for (const [name, text] of Object.entries(files)) {
    if (process.argv[3] && process.argv[3] !== name) continue
    const content = text()
    const { hierarchy, edit, id, write } = await open(name, content)
    const concept = (index: number) => id(`Concept ${index}`)
    for (let index = 0; index < 20; index++)
      edit({ type: 'add', label: `New ${index}`, parent: concept(index) })
    for (let index = 1; index <= 5; index++) {
      const child = concept(size - index)
      edit({ type: 'move', child, from: hierarchy.parentLinks(child)[0].parent, to: concept(index) })
    }
    edit({ type: 'describe', concept: concept(30), text: { label: 'Renamed' } })
    edit({ type: 'merge', concept: concept(size - 10), into: concept(size - 20) })
    const [start, used] = [performance.now(), process.cpuUsage()]
    const { lines } = await write()
    const { user, system } = process.cpuUsage(used)
    const figures = [content.length / 2 ** 20, (performance.now() - start) / 1000, (user + system) / 1e6].map(
      (each) => each.toFixed(1),
    )
    console.log(
      `| ${name} | ${figures[0]} | ${lines!.added + lines!.removed} | ${figures[1]} | ${figures[2]} |`,
    )
  }
}

void main()
