// Every reader loads this, so it keeps to the symbols that abstracts use, and leaves TeX's full table to BibTeX's.
const symbols = new Map(
  `alpha:α beta:β gamma:γ delta:δ epsilon:ε varepsilon:ε zeta:ζ eta:η theta:θ iota:ι kappa:κ lambda:λ mu:μ nu:ν xi:ξ
  pi:π rho:ρ sigma:σ tau:τ upsilon:υ phi:φ varphi:φ chi:χ psi:ψ omega:ω Gamma:Γ Delta:Δ Theta:Θ Lambda:Λ Xi:Ξ Pi:Π
  Sigma:Σ Phi:Φ Psi:Ψ Omega:Ω ell:ℓ times:× pm:± cdot:⋅ circ:∘ sim:∼ approx:≈ le:≤ leq:≤ ge:≥ geq:≥ neq:≠ in:∈ to:→
  rightarrow:→ infty:∞ mathrm: mathit: mathbf: mathsf: mathcal: mathbb: text: textrm: textit: textbf: rm: it: bf: mbox:`
    .split(/\s+/)
    .map((pair) => `\\${pair}`.split(':') as [string, string]),
)

const formula =
  /(?<![\\$\w])(\$\$?)([^$\s](?:[^$\n]{0,80}[^$\s\\])?)\1(?![\d$])|(?<=\w)\$([_^][^$\s]{1,30})\$|\\\(([^$\n]{1,80}?)\\\)/g
const styled = /\\(?:emph|text(?:it|bf|sc|tt|rm))\{([^{}\\$]{1,200})\}/g

/**
 * Text that is no TeX may still hold its formulas, as arXiv's abstracts do. Only one that cannot be a price or a
 * variable of a program is changed, and only if each of its commands has a character.
 */
export function withPlainFormulas(text: string): string {
  if (!/[$\\]/.test(text)) return text
  return text.replace(styled, '$1').replace(formula, (whole, _, ...found: (string | undefined)[]) => {
    const content = (found[0] ?? found[1] ?? found[2])!.trim()
    const isMath = /^[A-Za-z]$|\\[A-Za-z]|[_^][{\d]|^[A-Za-z]?[_^]\S$/.test(content)
    if (!isMath || !(content.match(/\\[A-Za-z]+/g) ?? []).every((command) => symbols.has(command)))
      return whole
    return content
      .replace(
        /\\[A-Za-z]+|\\([^])|[_^{}]/g,
        (markup, escaped?: string) => symbols.get(markup) ?? escaped?.replace(/[,;!]/, ' ') ?? '',
      )
      .trim()
  })
}
