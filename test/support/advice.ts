/** A small open list, as a chat would arrange it. */
export const kitchenAnswer = `# Things to eat
  fruit
    apple
    citrus fruit
      lemon
      grapefruit
    tomato ?
  cheese
    blue cheese
    cheddar
  bread
    rye bread
    baguette
# Kitchen equipment
  knife
    bread knife
    cleaver
  pan
    frying pan
    wok ??
  kettle
# Ways to cook
  frying
    deep frying
  baking
  poaching
`

export const kitchenTerms = kitchenAnswer
  .split('\n')
  .filter((line) => line.startsWith(' '))
  .map((line) => line.replace(/\?+$/, '').trim())
  .sort()

export const termsAsked = (question: string) => question.split('The terms:\n\n')[1].trim().split('\n')

const subjects = [
  'bolt',
  'cheese',
  'violin',
  'tulip',
  'canoe',
  'jacket',
  'beetle',
  'tractor',
  'lamp',
  'carpet',
]
const adjectives = 'red small old wild round heavy soft northern striped plain'.split(' ')

/** Up to 1,110 terms, three levels deep: a term's parent is its label without the first word. */
export function longList(size: number) {
  const narrower = (terms: string[], words: string[]) =>
    terms.flatMap((term) => words.map((word) => `${word} ${term}`))
  const middle = narrower(subjects, adjectives)
  return [
    ...subjects,
    ...middle,
    ...narrower(
      middle,
      adjectives.map((word) => `half-${word}`),
    ),
  ].slice(0, size)
}

/** A faultless answer to a question about `longList`, which uses only the parents that the question shows. */
export function answerLongList(question: string) {
  if (question.includes('First propose its top level')) return '```\n# Made things\n# Grown things\n```\n'
  const shown = new Set(question.split('\n').map((line) => line.trim()))
  const asked = new Set(termsAsked(question))
  const pathTo = (term: string): string[] => {
    const parent = term.split(' ').slice(1).join(' ')
    if (!asked.has(term)) return [term]
    if (parent && shown.has(parent)) return [...pathTo(parent), term]
    return [/cheese|tulip|beetle/.test(term) ? '# Grown things' : '# Made things', term]
  }
  const paths = [...asked].flatMap((term) =>
    pathTo(term).map((_, at, path) => path.slice(0, at + 1).join('\t')),
  )
  const lines = [...new Set(paths)].sort().map((path) => path.replace(/[^\t]*\t/g, '  '))
  return `\`\`\`\n${lines.join('\n')}\n\`\`\`\n`
}
