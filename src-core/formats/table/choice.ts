import * as z from 'zod'

/** What the user can say that a column holds. */
export const namedRoles = {
  label: 'Label',
  parent: 'Parent',
  narrower: 'Children',
  id: 'ID',
  level: 'A level of the tree',
  path: 'Path (A > B > C)',
  depth: 'Depth (1, 2, 3)',
  notation: 'Notation (1.2.3)',
  synonyms: 'Synonyms',
  definition: 'Definition',
  note: 'Note',
  iri: 'IRI',
  ignored: 'Leave out',
}
export type NamedRole = keyof typeof namedRoles

/** How to read a file whose content leaves that open. */
export const tableChoiceSchema = z.object({
  encoding: z.string().optional(),
  /** By column. Null leaves it to the column's heading. */
  roles: z.array(z.enum(Object.keys(namedRoles) as NamedRole[]).nullable()).optional(),
  /** With `roles`: the first row holds concepts too. */
  headless: z.boolean().optional(),
})
export type TableChoice = z.infer<typeof tableChoiceSchema>
