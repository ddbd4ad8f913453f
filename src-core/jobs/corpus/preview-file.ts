import { corpusFileSchema } from '../../corpus/document'
import { previewFile } from '../../corpus/preview'
import { defineJob } from '../job'

export const job = defineJob(corpusFileSchema, previewFile)
