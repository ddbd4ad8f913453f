import * as z from 'zod'
import { figureSvg } from '../../evaluation/report/figure-svg'
import { figureSchema } from '../../evaluation/report/model'
import { fileRefSchema } from '../../io/file'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ figure: figureSchema, target: fileRefSchema }),
  ({ figure, target }, context) => context.write(target, figureSvg(figure)),
)
