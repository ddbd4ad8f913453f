<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark'
  import Flag from '@lucide/svelte/icons/flag'
  import type { Link } from '@core/taxonomy/model'
  import { isFlagged } from '@core/taxonomy/review-queue'

  /** Without a link, `top` says whether the curator has confirmed that there is no parent. */
  let {
    link,
    top = false,
    isGroup = false,
    threshold,
  }: { link?: Link; top?: boolean; isGroup?: boolean; threshold: number } = $props()

  const looks = {
    Accepted: { icon: Check, colour: 'accent' },
    Flagged: { icon: Flag, colour: 'warning' },
    Proposed: { icon: CircleDashed, colour: 'muted' },
    'No parent': { icon: CircleHelp, colour: 'info' },
  }
  const status = $derived.by(() => {
    if (!link) return top ? 'Accepted' : isGroup ? 'Proposed' : 'No parent'
    return link.status === 'accepted' ? 'Accepted' : isFlagged(link, threshold) ? 'Flagged' : 'Proposed'
  })
  const { icon: Icon, colour } = $derived(looks[status])
</script>

<Icon size={13} color="var(--{colour})" role="img" aria-label={status} />
