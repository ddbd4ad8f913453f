/** Focuses a list as it appears, so that the keys work at once. An open dialog keeps the focus. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true })
}

/** For a button's `mousedown`: a click must not make Space press that button again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault()
}
