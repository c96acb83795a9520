import { count, databaseConfig } from '@ludoteca/service-kit';
import type * as z from 'zod';

export const config = databaseConfig.extend({
  /** A rating is provisional until this many rated matches against registered players. */
  LUDOTECA_SETTLING_MATCHES: count(10),
  LUDOTECA_RATED_PER_PAIR_PER_DAY: count(100),
  /** Covers all but rated matches against registered players. */
  LUDOTECA_CASUAL_POINTS_PER_DAY: count(5000, { min: 0 }),
  LUDOTECA_SEASON_MONTHS: count(3, { max: 120 }),
});
export type Config = z.infer<typeof config>;
