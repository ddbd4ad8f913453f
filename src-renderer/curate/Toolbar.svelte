<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import Plus from '@lucide/svelte/icons/plus'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { mostForLevels } from '@core/taxonomy/levels'
  import { isVocabulary } from '@core/taxonomy/vocabulary'
  import { grouped } from '@core/wording'
  import { commandNamed, menuItems, runCommand } from '../commands'
  import CommandButton from '../commands/CommandButton.svelte'
  import { keyName } from '../commands/keys'
  import MenuButton from '../ui/MenuButton.svelte'
  import DisplayLanguage from './DisplayLanguage.svelte'
  import Levels from './Levels.svelte'
  import type { Mode } from './modes'
  import type { Workbench } from './workbench.svelte'

  let { bench }: { bench: Workbench } = $props()

  const groupsLeft = $derived(bench.topPlaces().filter(({ concept }) => bench.isOpen(concept)).length)
  /** Only for a draft, and not beside questions, whose keys must stay quick. */
  const offersLevels = $derived(
    bench.mode !== 'queue' &&
      bench.mode !== 'families' &&
      bench.session.project.evidenceId !== undefined &&
      bench.session.hierarchy.concepts.size <= mostForLevels &&
      !isVocabulary(bench.session.hierarchy),
  )
</script>

{#snippet tab(mode: Mode, left?: number)}
  {const { label, keys } = $derived(commandNamed(`mode-${mode}`))}
  <button
    aria-pressed={bench.mode === mode}
    title="{label} ({keyName(keys![0])})"
    onclick={() => bench.mode !== mode && runCommand(`mode-${mode}`)}
  >
    {label}
    {#if left === 0}<Check size={13} color="var(--accent)" role="img" aria-label="done" />
    {:else if left}<span class="small muted number">{grouped(left)}</span>{/if}
  </button>
{/snippet}

<div class="row toolbar">
  <span class="eyebrow" id="review-modes">Decide</span>
  <div class="segments" role="group" aria-labelledby="review-modes">
    {@render tab('top', groupsLeft)}
    {@render tab('families', bench.families.left)}
    {@render tab('queue', bench.review.queue.length)}
  </div>
  <span class="eyebrow second" id="view-modes">Arrange</span>
  <div class="segments" role="group" aria-labelledby="view-modes">
    {@render tab('graph')}{@render tab('outline')}{@render tab('board')}
  </div>
  <span class="grow"></span>
  {#if offersLevels}<Levels {bench} />{/if}
  <DisplayLanguage session={bench.session} />
  <div class="row tools" role="group" aria-label="Edits">
    <CommandButton id="undo" variant="quiet" icon={Undo} />
    <CommandButton id="redo" variant="quiet" icon={Redo} />
    <CommandButton id="addConcept" variant="quiet" icon={Plus} />
    <MenuButton
      icon={Ellipsis}
      label="More edits"
      items={menuItems(
        ['editConcept', 'addParent', 'group', 'merge', 'split', 'dissolve', 'indent', 'outdent', 'delete'],
        ['pasteOutline', 'headings', 'nameRoot', 'flatten', 'likelySynonyms'],
        ['askAdviser', 'askAboutBranch', 'askAboutUnsorted'],
        ['acceptSubtree', 'acceptAbove', 'acceptRest'],
        ['saveVersion', 'redraft', 'audit'],
      )}
    />
  </div>
</div>

<style>
  .toolbar {
    flex: none;
    height: 40px;
    padding: 0 8px 0 14px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  .second {
    margin-left: 14px;
  }

  .tools {
    gap: 0;
  }
</style>
