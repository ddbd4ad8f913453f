<script lang="ts">
  import { countByPeriod, periodName, periodsOf, type Period } from '@core/tagging/by-year'
  import { themesOf, type RollUp } from '@core/tagging/roll-up'
  import type { ConceptId } from '@core/taxonomy/model'
  import { orderedChildren } from '@core/taxonomy/tree-order'
  import { counted, grouped, percent } from '@core/wording'
  import type { Session } from '../state/session.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import DocumentCount from './DocumentCount.svelte'
  import { openDocuments } from './open-documents'

  let { session, rollUp, years }: { session: Session; rollUp: RollUp; years: Int16Array } = $props()

  const mostPeriods = 40
  /** So few leave room for a figure beside each bar. */
  const fewPeriods = 6
  const page = 20
  const measures = [
    { value: 'count', label: 'Documents' },
    { value: 'share', label: 'Share of the year' },
  ] as const
  let measure = $state<'count' | 'share'>('count')
  let shown = $state(page)
  /** The themes that were opened, from the top down. */
  let path = $state.raw<ConceptId[]>([])

  const label = (id: ConceptId): string => session.hierarchy.label(id)
  const periods = $derived(periodsOf(years, mostPeriods))
  const totals = $derived(countByPeriod(years.keys(), years, periods))
  const undated = $derived(years.length - totals.reduce((sum, count) => sum + count, 0))
  const themes = $derived(
    (path.length > 0
      ? orderedChildren(session.hierarchy, path.at(-1))
      : themesOf(session.hierarchy)
    ).toSorted((a, b) => rollUp.count(b) - rollUp.count(a)),
  )
  const rows = $derived(
    themes.slice(0, shown).map((id) => ({ id, counts: countByPeriod(rollUp.documents(id), years, periods) })),
  )
  const valueOf = (count: number, at: number): number =>
    measure === 'count' ? count : count / (totals[at] || 1)
  const highest = $derived(Math.max(0, ...rows.flatMap(({ counts }) => counts.map(valueOf))))
  const labelEvery = $derived(Math.ceil(periods.length / 10))

  function open(concept: ConceptId, period: Period): void {
    openDocuments(session, { kind: 'concept', concept, period })
  }
</script>

<section class="card stack" aria-label="Themes">
  <div class="row">
    <div class="grow">
      <h2>Themes{periods.length > 0 ? ' by year' : ''}</h2>
      <p class="muted">
        {#if path.length > 0}
          <button class="link" onclick={() => (path = [])}>All themes</button>
          {#each path as id, at (id)}
            &nbsp;› <button class="link" onclick={() => (path = path.slice(0, at + 1))}>{label(id)}</button>
          {/each}
        {:else}A document counts once in each theme that it mentions.{/if}
      </p>
    </div>
    {#if periods.length > 0}<Segmented
        label="Height of the bars"
        options={measures}
        bind:value={measure}
      />{/if}
  </div>
  <table>
    <thead>
      <tr>
        <th class="theme">Theme</th>
        <th class="number count">Documents</th>
        <th>
          <span class="visually-hidden">{periods.length > 0 ? 'By year' : 'Share of all documents'}</span>
          <div class="periods" aria-hidden="true">
            {#each periods as { from }, at (from)}<span>
                {(periods.length - 1 - at) % labelEvery === 0 ? from : ''}
              </span>{/each}
          </div>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { id, counts } (id)}
        <tr>
          <td class="truncate" title={label(id)}>
            {#if session.hierarchy.hasChildren(id)}
              <button
                class="link below"
                title="Show what lies below {label(id)}"
                onclick={() => (path = [...path, id])}
              >
                <span class="truncate">{label(id)}</span> ›
              </button>
            {:else}{label(id)}{/if}
          </td>
          <td class="number"><DocumentCount {session} concept={id} bare /></td>
          <td>
            {#if periods.length > 0}
              <div class="periods bars">
                {#each counts as count, at (at)}
                  {const words = $derived(
                    `${periodName(periods[at])}: ${counted(count, 'document')}, ${percent(count / (totals[at] || 1))}`,
                  )}
                  <button
                    tabindex="-1"
                    disabled={count === 0}
                    title={words}
                    aria-label={words}
                    onclick={() => open(id, periods[at])}
                  >
                    {#if count > 0}<span style:height="{(100 * valueOf(count, at)) / highest}%"></span>{/if}
                    {#if count > 0 && periods.length <= fewPeriods}<small class="muted number">
                        {measure === 'count' ? grouped(count) : percent(valueOf(count, at))}
                      </small>{/if}
                  </button>
                {/each}
              </div>
            {:else}<progress aria-label={label(id)} value={rollUp.count(id)} max={rollUp.documentCount}
              ></progress>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if themes.length > shown}
    <button class="link" onclick={() => (shown += page)}>
      Show more ({grouped(themes.length - shown)} left)
    </button>
  {/if}
  <p class="muted small">
    {#if periods.length === 0}The documents give no years.
    {:else}
      All rows have one scale: the tallest bar is {measure === 'count'
        ? counted(highest, 'document')
        : percent(highest)}.
      {#if periods[0].to > periods[0].from}A bar spans {periods[0].to - periods[0].from + 1} years.{/if}
      {#if undated > 0}{counted(undated, 'document has', 'documents have')} no year.{/if}
    {/if}
  </p>
</section>

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 4px 0;
  }

  th:last-child,
  td:last-child {
    position: relative;
    padding-left: 24px;
  }

  .theme {
    width: 30%;
  }

  .below {
    display: flex;
    gap: 4px;
    max-width: 100%;
  }

  .count {
    width: 76px;
  }

  .periods {
    display: flex;
    gap: 2px;
  }

  .periods > * {
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    min-width: 0;
    font-size: 11px;
  }

  .bars button {
    height: 34px;
    padding: 0;
    border: 0;
    background: none;
  }

  .bars button:hover:enabled {
    background: var(--hover);
    cursor: pointer;
  }

  small {
    flex: none;
    width: 34px;
    margin: 0 -34px -2px 0;
    padding-left: 4px;
    font-size: 11px;
    text-align: left;
  }

  .bars span {
    width: 100%;
    max-width: 30px;
    min-height: 2px;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }
</style>
