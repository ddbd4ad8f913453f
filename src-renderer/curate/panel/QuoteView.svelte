<script lang="ts">
  import type { Quote } from '@core/taxonomy/model'
  import QuoteSource from '../../documents/QuoteSource.svelte'

  let { quote }: { quote: Quote } = $props()

  /** The sentence, cut at the borders of both terms. Where one lies inside the other, the parent shows. */
  const pieces = $derived.by(() => {
    const cuts = [...new Set([0, ...quote.child, ...quote.parent, quote.text.length])].sort((a, b) => a - b)
    return cuts.slice(1).map((end, index) => ({
      text: quote.text.slice(cuts[index], end),
      term: (['parent', 'child'] as const).find((term) => quote[term][0] < end && end <= quote[term][1]),
    }))
  })
</script>

<figure class="small">
  <blockquote>
    {#each pieces as { text, term }, index (index)}{#if term}<mark class={term}>
          {text}
        </mark>{:else}{text}{/if}{/each}
  </blockquote>
  <figcaption class="muted truncate"><QuoteSource source={quote.source} /></figcaption>
</figure>

<style>
  figure {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--canvas);
  }

  blockquote {
    margin: 0;
  }

  mark {
    padding: 0;
    font-weight: 600;
  }

  .parent {
    background: var(--info-soft);
    text-decoration: underline var(--info);
    text-underline-offset: 2px;
  }

  figcaption {
    margin-top: 2px;
    font-size: 11px;
  }
</style>
