<script lang="ts">
  import type { Role } from '@core/corpus/columns'
  import type { ColumnPreview } from '@core/corpus/preview'
  import { roleNames } from './column-choice'

  interface Props {
    columns: ColumnPreview[]
    onchange: (column: ColumnPreview, role: Role | undefined) => void
  }

  let { columns, onchange }: Props = $props()
</script>

<table aria-label="Columns">
  <thead><tr><th>Column and example</th><th class="role">Read as</th></tr></thead>
  <tbody>
    {#each columns as column, at (at)}
      <tr>
        <td>
          <div class="truncate" title={column.name}>{column.name}</div>
          <div class="truncate muted small" title={column.example}>{column.example}</div>
        </td>
        <td>
          {#if column.role === 'pmid'}
            <span class="muted" title="Used to find duplicates">PMID</span>
          {:else}
            <select
              aria-label="Read {column.name} as"
              class={[!column.role && 'muted']}
              value={column.role ?? ''}
              onchange={({ currentTarget }) => onchange(column, (currentTarget.value || undefined) as Role)}
            >
              <option value="">Not used</option>
              {#each Object.entries(roleNames) as [role, name] (role)}<option value={role}>
                  {name}
                </option>{/each}
            </select>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }

  td {
    padding-block: 4px;
  }

  .role {
    width: 130px;
  }

  select {
    width: 100%;
  }
</style>
