import * as z from 'zod'
import { resultTableSchema } from '../../evaluation/report/model'
import { tableCsv } from '../../evaluation/report/table-csv'
import { fileRefSchema } from '../../io/file'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ table: resultTableSchema, target: fileRefSchema }),
  ({ table, target }, context) => context.write(target, tableCsv(table)),
)
