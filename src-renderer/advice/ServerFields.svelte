<script lang="ts">
  import { counted } from '@core/wording'
  import Button from '../ui/Button.svelte'
  import Field from '../ui/Field.svelte'
  import type { ServerForm } from './server.svelte'

  let { server, disabled }: { server: ServerForm; disabled: boolean } = $props()

  const keyHints = {
    stored: 'Kept by your system, for this address only',
    held: 'Kept until you quit: this system has no key store',
    none: 'Only if the server needs one',
  }
</script>

<fieldset class="stack" disabled={disabled || server.isConnecting}>
  <Field label="Address of a server with OpenAI’s chat API">
    <input
      placeholder="http://127.0.0.1:11434/v1"
      bind:value={() => server.address, (address) => server.changeAddress(address)}
    />
  </Field>
  <Field label="Key">
    <input
      type="password"
      autocomplete="off"
      placeholder={keyHints[server.savedKey ?? 'none']}
      bind:value={server.key}
    />
  </Field>
  <div class="row model">
    <div class="grow">
      <Field label="Model">
        {#if server.models?.length}
          <select bind:value={server.model}>
            {#each new Set(server.models) as model (model)}<option>{model}</option>{/each}
          </select>
        {:else}
          <input placeholder="Type a name, or connect to list them" bind:value={server.model} />
        {/if}
      </Field>
    </div>
    <Button disabled={!server.address.trim()} onclick={() => server.connect()}>Connect</Button>
    {#if server.saved}<Button variant="quiet" onclick={() => server.forget()}>Forget</Button>{/if}
  </div>
  {#if server.error}
    <p class="small error" role="alert">{server.error}</p>
  {:else}
    <p class="small muted" role="status">
      {#if server.isConnecting}Connecting…
      {:else if server.models}Connected. The server has {counted(server.models.length, 'model')}.
      {:else}Connect asks for the server’s models, and sends nothing of your project.{/if}
    </p>
  {/if}
</fieldset>

<style>
  fieldset {
    gap: 8px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .model {
    align-items: flex-end;
  }

  .error {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
