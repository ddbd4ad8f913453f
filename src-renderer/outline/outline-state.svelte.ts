import type { ConceptId } from '@core/taxonomy/model'
import { lineage } from '@core/taxonomy/tree-order'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { outlineRows, unfoldLevels, unfoldPath, type OutlineRow, type Unfolded } from './outline-rows'

const [rowsAtFirst, mostRows] = [60, 50_000]

class OutlineState {
  readonly rows: OutlineRow[]
  private readonly unfolded: Unfolded = new Map()
  private foldings = $state(0)

  constructor(private readonly session: Session) {
    unfoldLevels(session.hierarchy, this.unfolded, rowsAtFirst)
    this.rows = $derived((void this.foldings, outlineRows(session.hierarchy, this.unfolded)))
  }

  toggle({ concept, level }: OutlineRow): void {
    if (!level.delete(concept)) unfoldPath(level, [concept])
    this.foldings++
  }

  showChildrenOf(parent: ConceptId): void {
    unfoldPath(this.unfolded, lineage(this.session.hierarchy, parent))
    this.foldings++
  }

  unfoldAll(): void {
    unfoldLevels(this.session.hierarchy, this.unfolded, mostRows)
    this.foldings++
  }

  foldAll(): void {
    this.unfolded.clear()
    this.foldings++
  }
}

export const outlineOf = perSession((session) => new OutlineState(session))
