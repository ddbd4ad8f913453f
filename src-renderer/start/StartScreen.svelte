<script lang="ts">
  import FilePlus from '@lucide/svelte/icons/file-plus'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Sprout from '@lucide/svelte/icons/sprout'
  import { runCommand } from '../commands'
  import Logo from '../ui/Logo.svelte'
  import ProjectList from './ProjectList.svelte'

  const ways = [
    {
      command: 'sample',
      icon: Sprout,
      title: 'Try the sample',
      text: 'Musical instruments, drafted from Princeton’s WordNet.',
    },
    {
      command: 'new',
      icon: FilePlus,
      title: 'New from documents',
      text: 'A PubMed or Scopus export, a table, or a folder of PDFs.',
    },
    {
      command: 'open',
      icon: FolderOpen,
      title: 'Open',
      text: 'A project file, or a taxonomy in OWL, SKOS, OBO or a table.',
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
      <button class="card" onclick={() => runCommand(command)}>
        <Icon size={20} color="var(--accent)" aria-hidden="true" />
        <strong>{title}</strong>
        <span class="muted">{text}</span>
      </button>
    {/each}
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
