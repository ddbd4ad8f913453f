import type { Core } from 'cytoscape'
import type { ConceptId } from '@core/taxonomy/model'
import type { Box } from './drawing'

export interface BoxDragging {
  onstart(concept: ConceptId): void
  /** With the concept under the pointer, if there is one. */
  onover(concept?: ConceptId): void
  ondrop(): void
}

/** Lets a concept be dragged onto another. The layout is not the user's to change, so the box always springs back. */
export function followDrags(cy: Core, boxes: () => Map<string, Box>, dragging: BoxDragging): void {
  let dragged: Box | undefined
  cy.on('drag', 'node', ({ target }) => {
    if (dragged) return
    dragged = boxes().get(target.id())!
    dragging.onstart(dragged.concept!)
  })
  cy.on('tapdrag', ({ position: { x, y } }) => {
    if (!dragged) return
    const target = [...boxes().values()].find(
      (box) =>
        box.role === 'concept' &&
        box.key !== dragged!.key &&
        Math.abs(x - box.x) < box.width / 2 + 4 &&
        Math.abs(y - box.y) < box.height / 2 + 3,
    )
    cy.nodes('.target').removeClass('target')
    if (target) cy.getElementById(target.key).addClass('target')
    dragging.onover(target?.concept)
  })
  cy.on('free', 'node', ({ target }) => {
    if (!dragged) return
    const { x, y } = boxes().get(dragged.key) ?? dragged
    target.position({ x, y })
    cy.nodes('.target').removeClass('target')
    dragged = undefined
    dragging.ondrop()
  })
}
