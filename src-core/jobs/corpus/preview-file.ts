import * as z from 'zod'
import { corpusFileSchema } from '../../corpus/document'
import { previewFile } from '../../corpus/preview'
import { defineJob } from '../job'

export const job = defineJob(corpusFileSchema.extend({ sheet: z.string().optional() }), previewFile)
