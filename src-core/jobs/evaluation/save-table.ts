import * as z from 'zod'
import { resultTableSchema } from '../../evaluation/report/model'
import { fileRefSchema } from '../../io/file'
import { writeDelimited } from '../../io/write-delimited'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ table: resultTableSchema, target: fileRefSchema }),
  ({ table: { columns, rows }, target }, context) =>
    context.write(target, writeDelimited([columns.map(({ heading }) => heading), ...rows], 'csv')),
)
