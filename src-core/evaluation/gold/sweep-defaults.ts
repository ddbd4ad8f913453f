const steps = (count: number, thousandths: number): number[] =>
  Array.from({ length: count }, (_, step) => (step * thousandths) / 1000)

/** τS from 0 to 0.2, and τR from 0 to 0.06 as in Henschel et al. */
export const defaultGrid = { tauS: steps(21, 10), tauR: steps(13, 5) }
