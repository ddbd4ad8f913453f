import { deviation, mean, quantile } from 'd3-array'

/** All NaN when no trial had a value. */
export interface Summary {
  mean: number
  lowerQuartile: number
  median: number
  upperQuartile: number
  /** The sample standard deviation. */
  deviation: number
  minimum: number
  maximum: number
}

/** Quartiles are interpolated linearly. NaN, a correlation that does not exist, is left out. */
export function summarise(values: number[]): Summary {
  const at = (share: number): number => quantile(values, share) ?? NaN
  return {
    mean: mean(values) ?? NaN,
    lowerQuartile: at(0.25),
    median: at(0.5),
    upperQuartile: at(0.75),
    deviation: deviation(values) ?? NaN,
    minimum: at(0),
    maximum: at(1),
  }
}
