import { Outline } from './import/outline'
import { attribute, eachRecord, elementsAt, type XmlElement } from './xml/elements'
import type { Tag, XmlReader } from './xml/parse-xml'

const meshNamespace = 'http://id.nlm.nih.gov/mesh/'
const keptElements = /^(Descriptor(UI|Name)|TreeNumberList|ConceptList|Annotation|SeeRelatedList)$/

/** A descriptor's parents are those that hold its tree numbers less the last step. */
export function meshReader(root: Tag): XmlReader {
  const outline = new Outline()
  outline.metadata.title = 'Medical Subject Headings'
  const code = attribute(root, 'LanguageCode') ?? ''
  if (/^[a-z]{3}$/.test(code)) outline.metadata.language = new Intl.Locale(code).language
  const holders = new Map<string, string>()

  const readDescriptor = (record: XmlElement): void => {
    const [id] = textsAt(record, 'DescriptorUI')
    if (!id) throw new Error(`a <${record.name}> has no <DescriptorUI>.`)
    outline.declare(id, meshNamespace + id).id = id
    for (const name of textsAt(record, 'DescriptorName', 'String')) outline.addText(id, 'label', name)
    for (const note of textsAt(record, 'Annotation')) outline.addText(id, 'note', note)
    for (const concept of elementsAt(record, 'ConceptList', 'Concept')) {
      for (const term of textsAt(concept, 'TermList', 'Term', 'String')) outline.addText(id, 'synonym', term)
      const role = attribute(concept, 'PreferredConceptYN') === 'Y' ? 'definition' : 'note'
      for (const scope of textsAt(concept, 'ScopeNote')) outline.addText(id, role, scope)
    }
    const seeAlso = ['SeeRelatedList', 'SeeRelatedDescriptor', 'DescriptorReferredTo', 'DescriptorUI']
    for (const other of textsAt(record, ...seeAlso)) outline.relate(id, other)
    for (const number of textsAt(record, 'TreeNumberList', 'TreeNumber')) holders.set(number, id)
    for (const { name } of record.children) if (!keptElements.test(name)) outline.notes.skip(name)
  }

  return {
    ...eachRecord(readDescriptor),
    outline() {
      for (const [number, id] of holders) {
        const above = number.slice(0, Math.max(0, number.lastIndexOf('.')))
        if (above) outline.link(id, holders.get(above) ?? above)
        else outline.entry(id).top = true
      }
      outline.notes.skip('TreeNumber', holders.size)
      return outline
    },
  }
}

function textsAt(element: XmlElement, ...path: string[]): string[] {
  // A slice would keep the whole chunk that it was cut from alive: all 300 MB of MeSH in the end.
  return elementsAt(element, ...path).map(({ text }) => ` ${text.trim()}`.slice(1))
}
