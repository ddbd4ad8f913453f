export interface MenuItem {
  label: string
  /** The key that does the same. */
  key?: string
  disabled?: boolean
  /** Whether a line stands above it. */
  separated?: boolean
  run: () => unknown
}
