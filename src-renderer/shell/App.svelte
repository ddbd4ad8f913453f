<script lang="ts">
  import { projectName } from '@core/project/project-name'
  import CommandListener from '../commands/CommandListener.svelte'
  import Recovery from '../recovery/Recovery.svelte'
  import { app } from '../state/app.svelte'
  import { openFile } from '../state/files'
  import { attempt } from '../state/notices.svelte'
  import { currentTheme, loadPreferences } from '../state/preferences.svelte'
  import Dialogs from './Dialogs.svelte'
  import DropTarget from './DropTarget.svelte'
  import NoticeBar from './NoticeBar.svelte'
  import Screens from './Screens.svelte'
  import TopBar from './TopBar.svelte'

  $effect.pre(() => {
    document.documentElement.dataset.theme = currentTheme()
  })

  const title = $derived(app.session ? `${projectName(app.session.project)} – Espalier` : 'Espalier')

  function begin(): void {
    void attempt(loadPreferences)
    window.espalier.onOpenFile((file) => void attempt(() => openFile(file)))
  }
</script>

<svelte:head><title>{title}</title></svelte:head>

<Recovery>
  <div class="app" {@attach begin}>
    {#if app.screen !== 'start'}<TopBar />{/if}
    <main>
      {#key app.session}<Screens session={app.session} />{/key}
    </main>
  </div>
  {#key app.session}<Dialogs session={app.session} />{/key}
  <DropTarget />
  <CommandListener />
</Recovery>
<NoticeBar />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100vh;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
