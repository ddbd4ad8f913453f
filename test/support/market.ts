import { sketch } from './sketch'

const under = (parent: string, ...children: string[]) => children.map((child) => `${child} <? ${parent}`)
const candidates = (...parents: string[]) => ({
  candidates: parents.map((parent, at) => ({ parent, probability: 0.6 / (at + 1) })),
})

/** A draft of three proposed groups, with a few mistakes. */
export function market() {
  const group = { status: 'proposed', heading: true } as const
  const taxonomy = sketch(
    [
      ...under('Fruit', 'apple', 'leek', 'lemon', 'lime', 'result'),
      ...under('Greens', 'kale', 'plum'),
      ...under('Oddments', 'milk'),
      'butter',
    ],
    {
      Fruit: group,
      Greens: group,
      Oddments: group,
      plum: candidates('Greens', 'Fruit'),
      leek: candidates('Fruit', 'Greens'),
    },
  )
  taxonomy.links = taxonomy.links.map((link) => {
    const confidence = { leek: 0.2, result: 0.3 }[link.child] ?? 0.8
    return { ...link, relation: 'topic', confidence, entropy: 1 - confidence }
  })
  return taxonomy
}
