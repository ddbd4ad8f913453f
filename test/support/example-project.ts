import { withEstimatesApart, type InlineTaxonomy } from '@core/taxonomy/estimates'

const metadata = { title: 'Blood', baseIri: 'https://example.org/blood/', language: 'en' }
const settings = {
  method: 'heymann',
  match: 'text',
  dictionary: true,
  centrality: 'closeness',
  weighted: false,
  rerank: false,
  tauS: 0.1,
  tauR: 0.05,
} as const

const concepts: InlineTaxonomy['concepts'] = [
  { id: 'c1', label: 'Blood cells', synonyms: [], top: true },
  { id: 'c2', label: 'Leukocytes', synonyms: ['white blood cells'], note: 'See Sjögren,\nand β.' },
  { id: 'c3', label: 'Neutrophils', synonyms: [], candidates: [{ parent: 'c2', probability: 0.38 }] },
]
const drafted: InlineTaxonomy = {
  metadata,
  concepts,
  links: [
    { child: 'c2', parent: 'c1', status: 'proposed', entropy: 0.2 },
    { child: 'c3', parent: 'c1', status: 'proposed', entropy: 0.9 },
  ],
  retired: [],
}

/** What the stored examples of the project file and of the database hold, in every format. */
export const exampleProject = {
  project: {
    id: 'blood',
    metadata,
    createdAt: 1_790_000_000_000,
    updatedAt: 1_790_000_060_000,
    corpus: { files: [{ file: { token: 'from-another-machine', name: 'abstracts.jsonl', size: 120 } }] },
    settings,
    entropyThreshold: 0.6,
  },
  taxonomy: withEstimatesApart({
    ...drafted,
    links: [
      { child: 'c2', parent: 'c1', status: 'accepted', entropy: 0.2 },
      { child: 'c3', parent: 'c1', status: 'rejected', entropy: 0.9 },
      { child: 'c3', parent: 'c2', status: 'proposed', confidence: 0.38, entropy: 0.74 },
    ],
    retired: [{ id: 'c4', label: 'Study' }],
  }),
  versions: [
    {
      id: 'v1',
      name: 'First draft',
      note: '',
      createdAt: 1_790_000_010_000,
      settings,
      evidenceId: 'e1',
      conceptCount: 3,
      acceptedCount: 0,
      taxonomy: withEstimatesApart(drafted),
    },
  ],
  log: [{ at: 1_790_000_060_000, by: 'ada', how: 'single', summary: 'Accepted Leukocytes', concept: 'c2' }],
  attachments: { e1: Uint8Array.of(0, 10, 255, 10) },
}
