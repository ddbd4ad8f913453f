<script lang="ts">
  import type { Hierarchy } from '@core/taxonomy/hierarchy'
  import type { ConceptId, Link } from '@core/taxonomy/model'
  import type { LegendEntry, Mark } from './marks'

  interface Props {
    hierarchy: Hierarchy
    linkMark: (link: Link) => Mark
    conceptMark?: (id: ConceptId) => Mark | undefined
    legend: LegendEntry[]
    selected?: { concept: ConceptId; parent?: ConceptId }
    onselect?: (concept: ConceptId, parent?: ConceptId) => void
    pictureName: string
  }

  let { pictureName }: Props = $props()
</script>

<div>{pictureName}</div>
