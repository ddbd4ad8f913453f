import * as z from 'zod'
import { countFindings } from '../../taxonomy/checks/finding'
import { runChecks } from '../../taxonomy/checks/run-checks'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

/** For the window while the curator is at work: thousands of findings would take a while to arrive. */
export const job = defineJob(z.object({ taxonomy: sentTaxonomySchema }), async ({ taxonomy }) =>
  countFindings(runChecks(received(taxonomy))),
)
