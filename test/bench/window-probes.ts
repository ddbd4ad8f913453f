import type { Page } from '@playwright/test'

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

/** Frames a second while the wheel turns over the graph, once in every frame. */
export function panningRate(page: Page) {
  return page.getByRole('img', { name: /as a tree/ }).evaluate(async (canvas) => {
    const start = performance.now()
    let frames = 0
    while (performance.now() - start < 3000) {
      canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: frames++ % 40 < 20 ? 9 : -9, cancelable: true }))
      await new Promise(requestAnimationFrame)
    }
    return (1000 * frames) / (performance.now() - start)
  })
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
}
