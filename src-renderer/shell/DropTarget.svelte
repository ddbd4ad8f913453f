<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import type { FileRef } from '@core/io/file'
  import { hasExtension } from '@core/io/file-name'
  import { takeDroppedFiles } from '../documents/dropped-files'
  import { colleaguesOf } from '../review/review-state.svelte'
  import { app } from '../state/app.svelte'
  import { isProjectFile, openFile } from '../state/files'
  import { attempt } from '../state/notices.svelte'
  import { newSession } from '../state/projects'
  import EmptyState from '../ui/EmptyState.svelte'

  let hovering = $state(false)

  const carriesFiles = (event: DragEvent): boolean => Boolean(event.dataTransfer?.types.includes('Files'))
  const isTaxonomy = ({ name }: FileRef): boolean =>
    hasExtension(name, 'owl', 'owx', 'ofn', 'ttl', 'rdf', 'nt', 'jsonld', 'obo', 'skos')

  function ondragover(event: DragEvent): void {
    if (!carriesFiles(event)) return
    event.preventDefault()
    hovering = true
  }

  function ondrop(event: DragEvent): void {
    if (!carriesFiles(event)) return
    event.preventDefault()
    hovering = false
    const dropped = [...event.dataTransfer!.files]
    if (app.foreground.running) return
    void attempt(async () => {
      const files = await window.espalier.droppedFiles(dropped)
      if (files.length === 0) throw new Error('There is no file in what was dropped.')
      if (app.session && app.screen === 'review') return colleaguesOf(app.session).stage(files)
      const [first] = files
      const opensAlone = isProjectFile(first) || (isTaxonomy(first) && app.screen !== 'terms')
      if (files.length === 1 && opensAlone) await openFile(first)
      else await takeDroppedFiles(app.session ?? (await newSession()), files)
    })
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={(event) => !event.relatedTarget && (hovering = false)} />

{#if hovering}
  <div>
    <EmptyState
      icon={Download}
      title="Drop to add"
      text={app.screen === 'terms'
        ? 'A term list, a thesaurus or a taxonomy.'
        : app.screen === 'review'
          ? 'Sheets or project files that colleagues have returned.'
          : 'Documents, folders, a taxonomy or a project file.'}
    />
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 12px;
    z-index: 10;
    display: flex;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--surface) 94%, transparent);
    pointer-events: none;
  }
</style>
