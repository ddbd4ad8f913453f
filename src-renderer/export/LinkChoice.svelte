<script lang="ts">
  import { counted } from '@core/wording'

  interface Props {
    accepted: number
    unreviewed: number
    /** Undefined until the user has chosen: there is no default. */
    acceptedOnly: boolean | undefined
  }

  let { accepted, unreviewed, acceptedOnly = $bindable() }: Props = $props()
</script>

<fieldset>
  <legend>
    {counted(unreviewed, 'link is', 'links are')} not reviewed. Which links should the file hold?
  </legend>
  <div>
    <label>
      <input type="radio" name="links" value={false} bind:group={acceptedOnly} />
      <b>All links</b>
      <span class="small muted">
        {counted(accepted + unreviewed, 'link')}, with the unreviewed marked as proposed
      </span>
    </label>
    <label>
      <input type="radio" name="links" value={true} bind:group={acceptedOnly} />
      <b>Accepted links only</b>
      <span class="small muted">{counted(accepted, 'link')}, so some concepts may have no parent</span>
    </label>
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 4px 0 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 6px;
    padding: 0;
    font-size: 12px;
    font-weight: 550;
  }

  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 8px;
    align-content: start;
    align-items: center;
    padding: 10px 12px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    margin: 0;
  }

  b {
    font-weight: 550;
  }

  span {
    grid-column: 2;
  }
</style>
