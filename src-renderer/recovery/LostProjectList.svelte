<script lang="ts">
  import { taxonomyOf } from '@core/project/archive'
  import { counted } from '@core/wording'
  import { projectName } from '@core/project/project-name'
  import { formatTime } from '../ui/time'
  import type { LostProject } from './lost-projects'

  let { lost }: { lost: LostProject[] } = $props()
</script>

<ul class="card" aria-label="Backups">
  {#each lost as { id, fault, stored, found, problem } (id)}
    <li>
      {#if found}
        {const { project, versions, log } = $derived(found.archive)}
        {const { concepts, links } = $derived(taxonomyOf(found.archive))}
        {const decisions = $derived(links.filter(({ status }) => status !== 'proposed').length)}
        <div class="row">
          <strong class="grow truncate">{projectName(project)}</strong>
          <span class="muted small">Backed up {formatTime(found.savedAt)}</span>
        </div>
        <p class="muted">
          {counted(concepts.length, 'concept')} · {counted(decisions, 'decision')} ·
          {counted(versions.length, 'version')}
        </p>
        {#if fault === 'behind' && stored}
          {const later = $derived(log.filter(({ at }) => at > stored.updatedAt).length)}
          <p class="small">The database lacks your last {later > 1 ? counted(later, 'change') : 'change'}.</p>
        {/if}
        {#if problem}<p class="muted small">
            A later backup could not be read, so this is an earlier one.
          </p>{/if}
      {:else}
        <strong>A project with no readable backup</strong>
        <p class="muted">{problem}</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 12px 16px;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  strong {
    font-weight: 560;
  }
</style>
