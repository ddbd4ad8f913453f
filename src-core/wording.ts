/** "1 link", "1,204 links". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`
}

// toLocaleString would load ICU's number data, which slows a short command noticeably.
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`
}
