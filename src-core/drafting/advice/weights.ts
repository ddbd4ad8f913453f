/** How a line tells its doubt: by a chance, by "?" or the lack of one, or not at all, in an answer that marks none. */
export const manners = ['graded', 'marked', 'plain'] as const
export type Manner = (typeof manners)[number]

/** A column for each manner. `test/bench/advice-fit.ts` writes them. */
export const weights = {
  // The log-odds that the answer's link is right.
  link: [-0.25, 2.25, 1.33],
  /** The log-odds of the answer's own chance. */
  chance: [1.28, 0, 0],
  doubt: [-0.1, -2.02, 0],
  guess: [-0.29, -3.01, 0],
  /** The logarithm of the drafter's probability. */
  support: [0.14, 0.14, 0.47],
  /** The logarithm of the number of children that the answer gives the parent. */
  familySize: [0.21, 0.31, 0.4],
  /** The mean of `support` over them. */
  familyDrafted: [-0.28, -0.14, -0.31],
  /** As “chemistry” ends “biochemistry”. Chats nest such pairs more often than experts do. */
  sameEnding: [-0.39, -0.83, -0.79],
  /** The drafter's mean chance that the term shares a parent with the others. */
  kinship: [-0.27, 0.45, 1.32],

  // The log-odds that a term has no listed parent, where the answer gives it none.
  none: [0.83, 2.83, 2.51],
  noneChance: [1.13, 0, 0],
  noneDoubted: [-0.53, -1.89, 0],
  noneSupport: [0.63, 0.42, 0.61],

  // A conditional logit over the other parents, for when the answer is wrong.
  /** The logarithm of the drafter's probability. */
  drafted: [0.7, 0.75, 0.75],
  /** The answer's second choice. */
  rival: [1.92, 0, 0],
  grandparent: [1.96, 2.41, 2.41],
  sibling: [0.72, 0.86, 0.86],
  descendant: [-0.69, -0.8, -0.8],
  /** "No parent", one step up in an answer that has several tops. */
  top: [1.5, 1.9, 1.9],
  /** "No parent", anywhere else. */
  farTop: [-0.75, -0.69, -0.69],
  unnamed: [0.35, 0.4, 0.4],
}
export type Features = Partial<Record<keyof typeof weights, number>>
