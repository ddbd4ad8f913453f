<script lang="ts">
  import type { Session } from '../state/session.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { session, onclose }: { session: Session; onclose: () => void } = $props()
</script>

<Dialog title={session.project.metadata.title} {onclose}>…</Dialog>
