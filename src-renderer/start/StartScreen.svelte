<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import List from '@lucide/svelte/icons/list'
  import { runCommand } from '../commands'
  import Logo from '../ui/Logo.svelte'
  import { onceAClick } from '../ui/take-focus'
  import ProjectList from './ProjectList.svelte'

  const ways = [
    {
      command: 'new',
      icon: FilePlus,
      title: 'New from documents',
      text: 'Map a literature: a PubMed or Scopus export, a table, or a folder of PDFs.',
    },
    {
      command: 'newFromList',
      icon: List,
      title: 'New from a list',
      text: 'Paste your terms, and get them sorted into named groups. No documents needed.',
    },
    {
      command: 'open',
      icon: FolderOpen,
      title: 'Open a vocabulary',
      text: 'Maintain or extend one in SKOS, OWL, OBO or a table. Or open a project file.',
    },
  ]
</script>

<div class="start">
  <header class="row">
    <Logo size={44} />
    <div>
      <h1>Espalier</h1>
      <p class="muted">The machine grows the tree; you prune it. Everything stays on this computer.</p>
    </div>
  </header>
  <div class="ways">
    {#each ways as { command, icon: Icon, title, text } (command)}
      <button class="card" onclick={onceAClick(() => runCommand(command))}>
        <Icon size={20} color="var(--accent)" aria-hidden="true" />
        <strong>{title}</strong>
        <span class="muted">{text}</span>
      </button>
    {/each}
    <p class="muted sample">
      New here? <button class="link" onclick={() => runCommand('sample')}>Try the sample</button>: musical
      instruments, drafted from Princeton’s WordNet.
    </p>
  </div>
  <ProjectList />
  <p class="muted small">
    For research: <button class="link" onclick={() => runCommand('show-study')}>
      run the Monte Carlo study
    </button> of generality criteria.
  </p>
</div>

<style>
  .start {
    display: flex;
    flex-direction: column;
    gap: 28px;
    padding: min(10vh, 96px) max(24px, 50% - 380px) 32px;
    overflow-y: auto;
  }

  header {
    gap: 14px;
  }

  h1 {
    font-size: 26px;
    line-height: 1.2;
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 12px;
  }

  .sample {
    grid-column: 1 / -1;
  }

  .sample .link {
    font-weight: 600;
  }

  .card {
    display: flex;
    flex-direction: column;
    align-items: flex-start;
    gap: 2px;
    text-align: left;
    cursor: pointer;
  }

  .card:hover {
    border-color: var(--accent);
  }

  strong {
    margin-top: 10px;
    font-size: 14px;
    font-weight: 600;
  }
</style>
