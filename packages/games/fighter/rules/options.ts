import * as z from 'zod';

const packId = z.string().max(24).nullable();

export const optionsSchema = z.strictObject({
  roundSeconds: z.literal([30, 60, 99]).default(99),
  /** The match is the best of this many. */
  rounds: z.literal([1, 3, 5]).default(3),
  /** By seat. Whatever is null here is chosen on the select screen. */
  fighters: z.tuple([packId, packId]).default([null, null]).meta({ hidden: true }),
  stage: packId.default(null).meta({ hidden: true }),
});
export type Options = z.infer<typeof optionsSchema>;
