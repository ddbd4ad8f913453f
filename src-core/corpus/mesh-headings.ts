/** The qualifiers of the U.S. National Library of Medicine's MeSH, past and present. */
const qualifiers = new Set(
  (
    'abnormalities,administration & dosage,adverse effects,agonists,analogs & derivatives,analysis,anatomy & histology,' +
    'antagonists & inhibitors,biosynthesis,blood,blood supply,cerebrospinal fluid,chemical synthesis,chemically induced,chemistry,' +
    'classification,complications,congenital,contraindications,cytology,deficiency,diagnosis,diagnostic imaging,diagnostic use,' +
    'diet therapy,drug effects,drug therapy,economics,education,embryology,enzymology,epidemiology,ethics,ethnology,etiology,genetics,' +
    'growth & development,history,immunology,injuries,innervation,instrumentation,isolation & purification,' +
    'legislation & jurisprudence,manpower,metabolism,methods,microbiology,mortality,nursing,organization & administration,' +
    'parasitology,pathogenicity,pathology,pharmacokinetics,pharmacology,physiology,physiopathology,poisoning,prevention & control,' +
    'psychology,radiation effects,radiography,radionuclide imaging,radiotherapy,rehabilitation,secondary,secretion,standards,' +
    'statistics & numerical data,supply & distribution,surgery,therapeutic use,therapy,toxicity,transmission,transplantation,trends,' +
    'ultrasonography,ultrastructure,urine,utilization,veterinary,virology'
  ).split(','),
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
    // A heading begins with a capital, or like "beta-Lactams" has one.
    return withoutStars(first < 0 || !/[*\p{Lu}]/u.test(keyword) ? keyword : parts.slice(0, first).join('/'))
  })
}

/** Ovid writes a code and a name in brackets, or nothing, after the slash. */
function isQualifier(part: string): boolean {
  return (
    /^(?:$|\*|[a-z]{2}(?:, [a-z]{2})* \[)/.test(part) ||
    qualifiers.has(
      part
        .replace(/\*$/, '')
        .replace(/ (?:and|&amp;) /, ' & ')
        .trim(),
    )
  )
}

function withoutStars(heading: string): string {
  return heading.replace(/^\*|(?<=.{3})\*$/g, '').trim()
}
