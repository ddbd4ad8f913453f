/** Selects a field's text once its value is bound, so that typing replaces it. */
export function selectText(input: HTMLInputElement): void {
  queueMicrotask(() => input.select())
}
