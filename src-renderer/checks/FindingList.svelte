<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import Wand from '@lucide/svelte/icons/wand-sparkles'
  import { checks, type CheckName, type Finding } from '@core/taxonomy/checks/finding'
  import { grouped } from '@core/wording'
  import { app } from '../state/app.svelte'
  import type { Session } from '../state/session.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import VirtualList from '../ui/VirtualList.svelte'
  import { checksOf } from './live-checks.svelte'

  interface Props {
    session: Session
    check: CheckName
    findings: Finding[]
    isIdle: boolean
  }

  let { session, check, findings, isIdle }: Props = $props()

  /** A choice of fixes gets a line of its own, since their labels differ only at the end. */
  const stacked = $derived(findings.some(({ fixes }) => fixes.length > 1))
  const rowHeight = $derived(stacked ? 92 : 56)
  const live = $derived(checksOf(session))
  const { title, why, fixAll } = $derived(checks[check])
  const routine = $derived(findings.filter(({ fixes }) => fixes.some((fix) => fix.routine)).length)
  let heading: HTMLElement

  function jump({ concepts: [concept, other] }: Finding): void {
    const isParent = session.hierarchy.parentLinks(concept).some(({ parent }) => parent === other)
    app.jumpTo(concept, isParent ? other : undefined)
  }

  /** Stays on this check, so that a further click cannot land on another check's fix. */
  async function fixing(work: Promise<void>): Promise<void> {
    live.chosen = check
    await work
    if (document.activeElement === document.body) heading?.focus()
  }
</script>

<header class="row">
  <div class="grow">
    <h2 tabindex="-1" bind:this={heading}>{title}</h2>
    <p class="muted">{why}</p>
  </div>
  {#if routine > 1}
    <Button icon={Wand} onclick={() => fixing(live.fixAll(check))}>{fixAll} ({grouped(routine)})</Button>
  {/if}
</header>
{#if isIdle}
  <EmptyState icon={CircleDashed} title="Not started" text="Too few concepts have one yet." />
{:else if findings.length === 0}
  <EmptyState icon={CircleCheck} title="None found" text="This check runs again after each edit." />
{:else}
  <VirtualList items={findings} {rowHeight} role="list" aria-label={title} aria-busy={live.findings.busy}>
    {#snippet row(finding, index)}
      <div
        class={['row', 'finding', { stacked }]}
        role="listitem"
        aria-posinset={index + 1}
        aria-setsize={findings.length}
        style:height="{rowHeight}px"
      >
        <p class="grow" id="finding-{index}" title={finding.message}>{finding.message}</p>
        {#each finding.fixes as fix, at (at)}
          <Button aria-describedby="finding-{index}" title={fix.label} onclick={() => fixing(live.fix(fix))}>
            <span class="truncate">{fix.label}</span>
          </Button>
        {/each}
        <Button variant="quiet" aria-describedby="finding-{index}" onclick={() => jump(finding)}>Show</Button>
      </div>
    {/snippet}
  </VirtualList>
{/if}

<style>
  header {
    gap: 16px;
    padding: 14px 16px;
    border-bottom: 1px solid var(--border);
  }

  h2 {
    outline: none;
  }

  .finding {
    padding: 0 16px;
    border-bottom: 1px solid var(--border);
  }

  .finding p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  span {
    max-width: 23vw;
  }

  .stacked {
    flex-wrap: wrap;
    align-content: center;
    row-gap: 6px;
  }

  .stacked p {
    flex-basis: 100%;
  }
</style>
