import type { Locator, Page } from '@playwright/test'

/**
 * Milliseconds from the next event of a type until a frame has been drawn in which `selector` shows other text.
 * The clock starts when the browser received the input, so time spent waiting for a busy page counts.
 */
export async function timeToChange(page: Page, type: string, selector: string, act: () => Promise<unknown>) {
  const timing = await page.evaluateHandle(
    ([type, selector]) => {
      const before = document.querySelector(selector)?.textContent
      const done = new Promise<number>((resolve) => {
        addEventListener(
          type,
          ({ timeStamp }) => {
            const observer = new MutationObserver(() => {
              if (document.querySelector(selector)?.textContent === before) return
              observer.disconnect()
              // A message posted in a frame's callback arrives once that frame is painted.
              const { port1, port2 } = new MessageChannel()
              port1.addEventListener('message', () => resolve(performance.now() - timeStamp))
              port1.start()
              requestAnimationFrame(() => port2.postMessage(0))
            })
            observer.observe(document.body, { subtree: true, childList: true, characterData: true })
          },
          { capture: true, once: true },
        )
      })
      return { done }
    },
    [type, selector],
  )
  await act()
  return timing.evaluate(({ done }) => done)
}

/** While a list is scrolled, or the wheel turns over the graph, up and down once in every frame. */
export function framesASecond(view: Locator, how: 'scroll' | 'wheel') {
  return view.evaluate(async (element, how) => {
    const start = performance.now()
    let frames = 0
    while (performance.now() - start < 3000) {
      const sign = frames++ % 40 < 20 ? 1 : -1
      if (how === 'scroll') element.scrollBy(0, 40 * sign)
      else element.dispatchEvent(new WheelEvent('wheel', { deltaY: 9 * sign, cancelable: true }))
      await new Promise(requestAnimationFrame)
    }
    return (1000 * frames) / (performance.now() - start)
  }, how)
}

export const report = (what: string, figure: string) => console.log(`${what.padEnd(44)}${figure}`)
export const spread = (times: number[]) =>
  `median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms`

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
}
