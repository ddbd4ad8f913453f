<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import { studyLimits as limits } from '@core/evaluation/study/defaults'
  import Button from '../ui/Button.svelte'
  import Field from '../ui/Field.svelte'
  import type { StudyForm } from './study-form.svelte'

  let { form }: { form: StudyForm } = $props()

  function run(event: SubmitEvent): void {
    event.preventDefault()
    void form.run()
  }
</script>

<form class="card stack" aria-label="Settings of the study" onsubmit={run}>
  <Field label="Taxonomy">
    <select bind:value={form.subject}>
      <option value="random">Random ideal trees (PITs)</option>
      <option value="regular">Regular ideal trees (PITs)</option>
      {#if form.hasTaxonomy}<option value="own">This taxonomy</option>{/if}
    </select>
  </Field>
  {#if form.subject !== 'own'}
    <div class="pairs">
      <Field label="Floors">
        <input type="number" required min="2" max={limits.floors} bind:value={form.pit.floors} />
      </Field>
      {#if form.subject === 'random'}
        <Field label="Exponent">
          <input
            type="number"
            required
            step="any"
            min={-limits.exponent}
            max={limits.exponent}
            title="The higher it is, the rarer are many children"
            bind:value={form.pit.exponent}
          />
        </Field>
      {/if}
      <Field label={form.subject === 'random' ? 'Least children' : 'Children'}>
        <input type="number" required min="1" max={limits.children} bind:value={form.pit.leastChildren} />
      </Field>
      {#if form.subject === 'random'}
        <Field label="Most children">
          <input
            type="number"
            required
            min={form.pit.leastChildren}
            max={limits.children}
            bind:value={form.pit.mostChildren}
          />
        </Field>
      {/if}
    </div>
  {/if}
  {#if form.subject === 'random'}
    <p class="small muted">
      Estimate from
      <button
        type="button"
        class="link"
        aria-label="Estimate from WordNet"
        onclick={() => form.estimate('wordnet')}
      >
        WordNet
      </button>
      {#if form.hasTaxonomy}
        or
        <button
          type="button"
          class="link"
          aria-label="Estimate from this taxonomy"
          onclick={() => form.estimate('own')}
        >
          this taxonomy
        </button>
      {/if}
    </p>
  {/if}
  <hr />
  <div class="pairs">
    <Field label="Perturbed, in %">
      <input type="number" required step="any" min="0" max="100" bind:value={form.percent} />
    </Field>
    <Field label="Down to floors">
      <input
        placeholder="middle, last"
        pattern={String.raw`[\s,;]*(([2-9]|[1-9]\d{1,8})([\s,;]+|$))*`}
        title="Floors from 2 down, such as 4, 7"
        bind:value={form.depths}
      />
    </Field>
    <Field label="Trials">
      <input type="number" required min="1" max={limits.trials} bind:value={form.trials} />
    </Field>
    <Field label="Seed">
      <input type="number" required min="0" max={limits.seed} bind:value={form.seed} />
    </Field>
  </div>
  <label class="row">
    <input type="checkbox" bind:checked={form.shortcut} />Spearman’s shortcut formula
  </label>
  <Button type="submit" variant="primary" icon={Play}>Run the study</Button>
</form>

<style>
  form {
    flex: none;
    align-self: start;
    width: 280px;
    max-height: 100%;
    overflow-y: auto;
  }

  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }

  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>
