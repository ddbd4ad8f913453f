<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag'
  import Pencil from '@lucide/svelte/icons/pencil'
  import X from '@lucide/svelte/icons/x'
  import Key from '../ui/Key.svelte'
</script>

<div class="stack tips">
  <h2>Put right what is wrong, and accept the rest</h2>
  <p>
    <strong>Drag a term</strong> to its group, or onto another term to put it below that. Similar ones are offered
    below.
  </p>
  <p>
    <strong>Look at the flags first.</strong>
    <Flag size={12} color="var(--warning)" role="img" aria-label="A flag" /> marks a doubtful place.
  </p>
  <p>
    <strong>Rename a group</strong> with its <Pencil size={12} role="img" aria-label="pencil" />, and delete a
    term with the <X size={12} role="img" aria-label="cross" /> at its corner.
  </p>
  <p>
    <strong>Not a kind of the term above?</strong> Click <em>kind</em> to make it a <em>topic</em>, and back.
  </p>
  <p><strong>Two terms mean the same?</strong> Drop one on the other, and press <Key name="S" />.</p>
  <p><strong>A group is missing?</strong> Drop its first term on <em>New group</em>.</p>
  <p><strong>Too deep?</strong> <em>Flatten to</em>, above, lifts all the deep terms at once.</p>
  <p class="muted">
    By keyboard: the arrows select, <Key name="Space" /> selects several, <Key name="1" />–<Key name="5" /> or
    <Key name="M" /> moves, <Key name="F2" /> renames and <Key name="D" /> deletes.
  </p>
</div>

<style>
  .tips {
    padding: 14px 16px;
  }

  strong {
    font-weight: 600;
  }
</style>
