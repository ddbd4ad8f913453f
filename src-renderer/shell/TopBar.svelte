<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import Search from '@lucide/svelte/icons/search'
  import Share from '@lucide/svelte/icons/share'
  import { projectName } from '@core/project/project-name'
  import FindingCount from '../checks/FindingCount.svelte'
  import { runCommand } from '../commands'
  import { screenTitles } from '../commands/app-commands'
  import CommandButton from '../commands/CommandButton.svelte'
  import { app } from '../state/app.svelte'
  import Logo from '../ui/Logo.svelte'
  import { keepFocus } from '../ui/take-focus'

  /** Evaluate and Study share a tab, and only Study needs no project. */
  const tabs = $derived(screenTitles.filter(([screen]) => (screen === 'study') === !app.session))
  const current = $derived(app.session && app.screen === 'study' ? 'evaluate' : app.screen)
</script>

<header class="row">
  <div class="row side">
    <CommandButton id="close" variant="quiet"><Logo size={18} />Projects</CommandButton>
    {#if app.session}
      <span class="muted" aria-hidden="true">/</span>
      <button class="title truncate" title="Rename the project" onclick={() => runCommand('renameProject')}>
        {projectName(app.session.project)}
      </button>
    {/if}
  </div>
  <nav aria-label="Screens">
    {#each tabs as [screen, title] (screen)}
      <button
        aria-current={current === screen ? 'page' : undefined}
        onmousedown={keepFocus}
        onclick={() => (app.screen = screen)}
      >
        {title}
        {#if screen === 'checks' && app.session}<FindingCount session={app.session} />{/if}
      </button>
    {/each}
  </nav>
  <div class="row side end">
    {#if app.session}<CommandButton id="search" variant="quiet" icon={Search}>Search</CommandButton>{/if}
    <CommandButton id="help" variant="quiet" icon={Keyboard} />
    {#if app.session}<CommandButton id="export" icon={Share}>Export</CommandButton>{/if}
  </div>
</header>

<style>
  header {
    flex: none;
    height: 46px;
    padding: 0 12px 0 4px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  .side {
    flex: 1 1 0;
    gap: 2px;
    min-width: 0;
  }

  .end {
    justify-content: flex-end;
    gap: 6px;
    min-width: max-content;
  }

  nav {
    display: flex;
    align-self: stretch;
  }

  button {
    border: 0;
    background: none;
    cursor: pointer;
  }

  .title {
    padding: 4px 8px;
    font-weight: 600;
  }

  nav button {
    padding: 0 12px;
    color: var(--muted);
    font-weight: 520;
    outline-offset: -4px;
  }

  nav button:hover {
    color: var(--text);
  }

  nav [aria-current] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
</style>
