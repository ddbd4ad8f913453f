<script lang="ts">
  import Equal from '@lucide/svelte/icons/equal'
  import EmptyState from '../ui/EmptyState.svelte'
</script>

<EmptyState icon={Equal} title="No changes" text="Both have the same concepts, names and links." />
