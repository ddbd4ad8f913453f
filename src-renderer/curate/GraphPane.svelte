<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Plus from '@lucide/svelte/icons/plus'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Undo from '@lucide/svelte/icons/undo-2'
  import X from '@lucide/svelte/icons/x'
  import type { ConceptId, Link } from '@core/taxonomy/model'
  import { isFlagged } from '@core/taxonomy/review-queue'
  import { menuItems } from '../commands'
  import CommandButton from '../commands/CommandButton.svelte'
  import { secondParentMark, type LegendEntry, type Mark } from '../graph/marks'
  import TreeGraph from '../graph/TreeGraph.svelte'
  import { app } from '../state/app.svelte'
  import { fileStem } from '../state/files'
  import Button from '../ui/Button.svelte'
  import MenuButton from '../ui/MenuButton.svelte'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()

  const proposed: Mark = { line: 'dashed' }
  const flagged: Mark = { line: 'dashed', tone: 'warning', sign: '!' }
  const accepted: Mark = { tone: 'accent', width: 2 }
  const fresh: Mark = { tone: 'info', sign: '+' }

  const redrafted = $derived(bench.session.project.redrafted)
  const added = $derived(new Set(redrafted?.added))
  const legend = $derived<LegendEntry[]>([
    { label: 'Proposed', mark: proposed },
    { label: 'Flagged', mark: flagged },
    { label: 'Accepted', mark: accepted },
    { label: 'Second parent', mark: { ...accepted, ...secondParentMark } },
    ...(added.size > 0 ? [{ label: 'New', mark: fresh, of: 'concept' } as const] : []),
  ])

  const marksAbove =
    (threshold: number) =>
    (link: Link): Mark => {
      const mark = link.status === 'accepted' ? accepted : isFlagged(link, threshold) ? flagged : proposed
      return link.relation === 'part' ? { ...mark, sign: `${mark.sign ?? ''} part`.trim() } : mark
    }

  const marksFor = (ids: Set<ConceptId>) => (id: ConceptId) => (ids.has(id) ? fresh : undefined)
</script>

<div class="pane">
  <TreeGraph
    hierarchy={bench.session.hierarchy}
    linkMark={marksAbove(bench.threshold)}
    conceptMark={marksFor(added)}
    {legend}
    selected={bench.subject && { concept: bench.subject.concept.id, parent: bench.subject.link?.parent }}
    onselect={(concept, parent) => bench.select(concept, parent)}
    pictureName={fileStem(bench.session)}
  >
    <CommandButton id="undo" variant="quiet" icon={Undo} />
    <CommandButton id="redo" variant="quiet" icon={Redo} />
    <CommandButton id="addConcept" variant="quiet" icon={Plus} />
    <CommandButton id="editConcept" variant="quiet" icon={Pencil} />
    <MenuButton
      icon={Ellipsis}
      label="More edits"
      items={menuItems(
        ['addParent', 'merge', 'indent', 'outdent', 'delete'],
        ['acceptSubtree', 'acceptAbove'],
        ['saveVersion', 'redraft'],
      )}
    />
  </TreeGraph>
  {#if app.report}
    <div class="report" role="status">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="grow" tabindex="0">
        <strong>{app.report.title}</strong>
        {#each app.report.lines as line, index (index)}<p class="small muted">{line}</p>{/each}
        {#if redrafted && redrafted.added.length + redrafted.moved.length > 0}
          <button class="link small" onclick={() => bench.showOnly({ kind: 'redrafted' })}>
            Review what is new
          </button>
        {/if}
      </div>
      <Button variant="quiet" icon={X} label="Dismiss the report" onclick={() => (app.report = undefined)} />
    </div>
  {/if}
</div>

<style>
  .pane {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .report {
    display: flex;
    max-height: 112px;
    padding: 4px 4px 4px 12px;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  .report .grow {
    padding: 4px 0;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }
</style>
