<script lang="ts">
  import type { Session } from '../state/session.svelte'
  import Screen from '../ui/Screen.svelte'

  let { session }: { session: Session } = $props()
</script>

<Screen title="Checks">{session.project.metadata.title}</Screen>
