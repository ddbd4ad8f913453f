import * as z from 'zod'
import { fileRefSchema } from '../../io/file'
import { writeReviewSheet } from '../../review/write-sheet'
import { defineJob } from '../job'

const questionSchema = z.object({
  reference: z.string(),
  concept: z.string(),
  parentLabel: z.string().optional(),
  question: z.string(),
  evidence: z.string(),
})

export const job = defineJob(
  z.object({
    target: fileRefSchema,
    title: z.string(),
    reviewer: z.string().optional(),
    questions: z.array(questionSchema).min(1),
    labels: z.array(z.string()),
  }),
  async ({ target, ...sheet }, context) => {
    context.report({ stage: `Writing ${target.name}` })
    const { compare } = new Intl.Collator()
    await context.write(
      target,
      await writeReviewSheet({ ...sheet, labels: [...new Set(sheet.labels)].sort(compare) }),
    )
    return { written: sheet.questions.length }
  },
)
