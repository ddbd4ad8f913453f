let lastList: WeakRef<HTMLElement> | undefined

/** Focuses a list as it appears, so that the keys work at once. An open dialog keeps the focus. */
export function takeFocus(element: HTMLElement): void {
  if (!element.closest('dialog')) lastList = new WeakRef(element)
  element.focus({ preventScroll: true })
}

/** After a choice in a control that would swallow the list's keys. */
export function returnFocus(): void {
  ;(document.activeElement as HTMLElement | null)?.blur()
  lastList?.deref()?.focus({ preventScroll: true })
}

/** For a button's `mousedown`: a click must not make Space press that button again. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault()
}

/** For a button's `click`: the second click of a double-click would decide something that nobody has read. */
export function onceAClick(act: () => unknown): (event: MouseEvent) => void {
  return (event) => void (event.detail < 2 && act())
}
