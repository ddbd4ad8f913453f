/** A corpus small enough to work out by hand, with its terms and the taxonomy that it implies. */
export const animalTexts = [
  ...Array(3).fill('Dogs are mammals, and so are animals.'),
  ...Array(2).fill('A cat is a mammal.'),
  ...Array(2).fill('Mammals and other animals.'),
  ...Array(3).fill('Birds are animals.'),
  ...Array(2).fill('A sparrow is a bird.'),
  'Birds such as owls are animals.',
  'The owl is a bird.',
  'The hound is a mammal.',
]

export const jsonLines = (records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('')

export const animalFiles = {
  'corpus.jsonl': jsonLines(animalTexts.map((text, index) => ({ id: `d${index}`, text }))),
  'terms.tsv': 'label\tsynonyms\nanimal\t\nmammal\t\nbird\t\ndog\thound\ncat\t\nsparrow\t\nowl\t\n',
  'gold.tsv':
    'child\tparent\nmammal\tanimal\nbird\tanimal\ndog\tmammal\ncat\tmammal\nsparrow\tbird\nowl\tbird\n',
}

/** The links of a taxonomy in our JSON, as sorted "child < parent". */
export function linksOf(json: string, status?: string): string[] {
  const { concepts, links } = JSON.parse(json)
  const labels = new Map(concepts.map(({ id, label }) => [id, label]))
  return links
    .filter((link) => (status ? link.status === status : link.status !== 'rejected'))
    .map(({ child, parent }) => `${labels.get(child)} < ${labels.get(parent)}`)
    .sort()
}
