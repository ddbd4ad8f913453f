/** How a line tells its doubt: by a chance, by "?" or the lack of one, or not at all, in an answer that marks none. */
export const manners = ['graded', 'marked', 'plain'] as const
export type Manner = (typeof manners)[number]

/** A column for each manner. `test/bench/advice-fit.ts` writes them. */
export const weights = {
  // The log-odds that the answer's link is right.
  link: [-0.24, 2.23, 1.35],
  /** The log-odds of the answer's own chance. */
  chance: [1.27, 0, 0],
  doubt: [-0.13, -2.03, 0],
  guess: [-0.28, -2.98, 0],
  /** The logarithm of the drafter's probability. */
  support: [0.26, 0.24, 0.58],
  /** The logarithm of the number of children that the answer gives the parent. */
  familySize: [0.22, 0.32, 0.4],
  /** The mean of `support` over them. */
  familyDrafted: [-0.37, -0.23, -0.43],
  /** As “chemistry” ends “biochemistry”. Chats nest such pairs more often than experts do. */
  sameEnding: [-1.74, -1.89, -1.61],
  /** The drafter's mean chance that the term shares a parent with the others. */
  kinship: [0.01, 0.74, 1.59],

  // The log-odds that a term has no listed parent, where the answer gives it none.
  none: [0.74, 2.73, 2.41],
  noneChance: [1.12, 0, 0],
  noneDoubted: [-0.57, -1.93, 0],
  noneSupport: [0.52, 0.29, 0.51],

  // A conditional logit over the other parents, for when the answer is wrong.
  /** The logarithm of the drafter's probability. */
  drafted: [0.55, 0.61, 0.61],
  /** The answer's second choice. */
  rival: [2.02, 0, 0],
  grandparent: [2.2, 2.63, 2.63],
  sibling: [0.84, 1, 1],
  descendant: [-0.78, -0.97, -0.97],
  /** "No parent", one step up in an answer that has several tops. */
  top: [1.65, 2.05, 2.05],
  /** "No parent", anywhere else. */
  farTop: [-0.75, -0.68, -0.68],
  unnamed: [0.57, 0.59, 0.59],
}
export type Features = Partial<Record<keyof typeof weights, number>>
