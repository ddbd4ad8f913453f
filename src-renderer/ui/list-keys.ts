const steps: Record<string, number | undefined> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 12,
  PageUp: -12,
  End: Infinity,
  Home: -Infinity,
}

/** The row of a list to which a key leads, or undefined if the key does not move through lists. */
export function rowAfterKey(key: string, row: number, length: number): number | undefined {
  const step = steps[key]
  return step === undefined ? undefined : Math.max(0, Math.min(length - 1, row + step))
}
