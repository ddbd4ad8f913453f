<script lang="ts">
  import { notesOn } from '@core/corpus/report'
  import { counted } from '@core/wording'
  import { attempt } from '../state/notices.svelte'
  import Button from '../ui/Button.svelte'
  import Callout from '../ui/Callout.svelte'
  import JobProgress from '../ui/JobProgress.svelte'
  import type { CorpusReading } from './corpus-reading.svelte'
  import FileTable from './FileTable.svelte'
  import ReadingSummary from './ReadingSummary.svelte'
  import SkippedRecords from './SkippedRecords.svelte'

  let { reading }: { reading: CorpusReading } = $props()

  const mostNotes = 100
  const { rows } = $derived(reading)
  const report = $derived(reading.outcomes?.flatMap((outcome) => outcome.report ?? []))
  const notes = $derived(notesOn(report ?? []))
  const changed = $derived(rows.filter(({ hasChanged }) => hasChanged))
  const withoutText = $derived(
    rows.filter(({ report }) => report && report.records > report.duplicates && !report.withText),
  )
</script>

<JobProgress run={reading.run} />
{#if report}<ReadingSummary {report} />{/if}
{#if changed.length > 0}
  <Callout tone="warning">
    <div class="row">
      <span class="grow">
        {changed.length === 1 ? `${changed[0].name} has` : `${changed.length} files have`} changed since being added.
        The figures here are up to date, and the next draft reads what is there now.
      </span>
      <Button onclick={() => attempt(() => reading.acceptChanges())}>OK</Button>
    </div>
  </Callout>
{/if}
{#if withoutText.length > 0}
  <Callout tone="warning">
    {withoutText.length === 1 ? `${withoutText[0].name} has` : `${withoutText.length} files have`} no abstracts,
    so only titles and keywords are used. An export with abstracts gives a much better draft.
  </Callout>
{/if}
<FileTable {rows} {reading} />
{#if notes.length > 0}
  <section class="card">
    <h2>Notes on the reading</h2>
    <ul>
      {#each notes.slice(0, mostNotes) as note, at (at)}<li>{note}</li>{/each}
      {#if notes.length > mostNotes}<li class="muted">
          And {counted(notes.length - mostNotes, 'more note')}.
        </li>{/if}
    </ul>
  </section>
{/if}
{#if report}<SkippedRecords {report} />{/if}

<style>
  section {
    padding: 12px 18px;
  }

  ul {
    margin: 6px 0 0;
    padding-left: 18px;
    overflow-wrap: anywhere;
  }
</style>
