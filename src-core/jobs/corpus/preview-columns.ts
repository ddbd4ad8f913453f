import { previewColumns } from '../../corpus/column-preview'
import { corpusFileSchema } from '../../corpus/document'
import { defineJob } from '../job'

export const job = defineJob(corpusFileSchema, ({ file, columns }, context) =>
  previewColumns(context.open(file), columns),
)
