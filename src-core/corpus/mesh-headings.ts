/** The qualifiers of the U.S. National Library of Medicine's MeSH, past and present, by their first word. */
const qualifiers = new Set(
  (
    'abnormalities administration adverse agonists analogs analysis anatomy antagonists biosynthesis blood cerebrospinal chemical ' +
    'chemically chemistry classification complications congenital contraindications cytology deficiency diagnosis diagnostic diet drug ' +
    'economics education embryology enzymology epidemiology ethics ethnology etiology genetics growth history immunology injuries ' +
    'innervation instrumentation isolation legislation manpower metabolism methods microbiology mortality nursing organization ' +
    'parasitology pathogenicity pathology pharmacokinetics pharmacology physiology physiopathology poisoning prevention psychology ' +
    'radiation radiography radionuclide radiotherapy rehabilitation secondary secretion standards statistics supply surgery therapeutic ' +
    'therapy toxicity transmission transplantation trends ultrasonography ultrastructure urine utilization veterinary virology'
  ).split(' '),
)

/** "*Neoplasms/drug therapy" gives "Neoplasms". For a field that holds only headings. */
export function descriptorOf(heading: string): string {
  return withoutStars(heading.replace(/\/(?:\*|[a-z]|$).*/, ''))
}

/**
 * Reference managers pass MeSH headings on among the authors' keywords, stars and all. Only a qualifier is cut off,
 * so that "ischemia/reperfusion injury" stays whole.
 */
export function withoutQualifiers(keywords: string[]): string[] {
  if (!keywords.some((keyword) => /^\*|\/\*|\/[a-z]{2} \[/.test(keyword))) return keywords
  return keywords.map((keyword) => {
    const parts = keyword.split('/')
    const first = parts.findIndex((part, at) => at > 0 && isQualifier(part))
    return withoutStars(first < 0 ? keyword : parts.slice(0, first).join('/'))
  })
}

/** Ovid writes a code and a name in brackets, or nothing, after the slash. */
function isQualifier(part: string): boolean {
  return /^(?:$|\*|[a-z]{2}(?:, [a-z]{2})* \[)/.test(part) || qualifiers.has(part.trim().split(/[ *]/, 1)[0])
}

function withoutStars(heading: string): string {
  return heading.replace(/^\*|\*$/g, '').trim()
}
