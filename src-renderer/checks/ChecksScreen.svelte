<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert'
  import CircleCheck from '@lucide/svelte/icons/circle-check'
  import CircleDashed from '@lucide/svelte/icons/circle-dashed'
  import ListChecks from '@lucide/svelte/icons/list-checks'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { untrack } from 'svelte'
  import { idleChecks } from '@core/taxonomy/checks/completeness'
  import { checkNames, checks, countFindings, describeCounts } from '@core/taxonomy/checks/finding'
  import { counted, grouped } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import Callout from '../ui/Callout.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import FindingList from './FindingList.svelte'
  import { checksOf } from './live-checks.svelte'

  let { session }: { session: Session } = $props()

  const live = $derived(checksOf(session))
  const findings = $derived(live.findings.value)
  const idle = $derived(idleChecks(session.hierarchy))
  const shown = $derived(live.chosen ?? findings?.[0]?.check)

  $effect.pre(() => untrack(() => live.dropStale()))
  $effect(() => void live.refresh())
</script>

<Screen
  title="Checks"
  description={findings
    ? `${describeCounts(countFindings(findings))} in ${counted(session.hierarchy.concepts.size, 'concept')}.`
    : 'Checking…'}
>
  {#if live.findings.error}
    <Callout tone="danger">{live.findings.error}</Callout>
  {:else if session.hierarchy.concepts.size === 0}
    <EmptyState
      icon={ListChecks}
      title="Nothing to check yet"
      text="Add documents and terms, and draft a taxonomy. It is then checked after every edit."
    />
  {:else if findings}
    <div class="panes">
      <nav class="card" aria-label="Checks">
        {#each checkNames as name (name)}
          {const count = $derived(findings.filter(({ check }) => check === name).length)}
          {const [Icon, tone, state] = $derived(
            idle.includes(name)
              ? [CircleDashed, 'muted', 'not started']
              : count === 0
                ? [CircleCheck, 'accent', 'passed']
                : checks[name].severity === 'error'
                  ? [CircleAlert, 'danger', 'error']
                  : [TriangleAlert, 'warning', 'warning'],
          )}
          <button class="row" aria-current={name === shown} onclick={() => (live.chosen = name)}>
            <Icon size={15} color="var(--{tone})" role="img" aria-label={state} />
            <span class="grow truncate">{checks[name].title}</span>
            {#if count > 0}<span class="number">{grouped(count)}</span>{/if}
          </button>
        {/each}
      </nav>
      <section class="card">
        {#if shown}
          {#key shown}
            <FindingList
              {session}
              check={shown}
              isIdle={idle.includes(shown)}
              findings={findings.filter(({ check }) => check === shown)}
            />
          {/key}
        {:else}
          <EmptyState
            icon={CircleCheck}
            title="Every check passes"
            text="The checks run again after each edit."
          />
        {/if}
      </section>
    </div>
  {/if}
</Screen>

<style>
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 280px minmax(0, 1fr);
    gap: 16px;
    min-height: 0;
  }

  nav {
    align-self: start;
    padding: 6px;
  }

  nav button {
    width: 100%;
    padding: 8px 10px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
    cursor: pointer;
  }

  nav button:hover {
    background: var(--hover);
  }

  nav button[aria-current='true'] {
    background: var(--accent-soft);
    font-weight: 550;
  }

  section {
    display: flex;
    flex-direction: column;
    padding: 0;
    overflow: hidden;
  }
</style>
