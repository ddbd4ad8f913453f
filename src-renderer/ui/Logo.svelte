<script lang="ts">
  import icon from '../../resources/icon.svg'

  let { size }: { size: number } = $props()
</script>

<img src={icon} alt="" width={size} height={size} />
