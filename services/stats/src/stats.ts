import type { Catalog } from '@ludoteca/catalog';
import type { MatchKit } from '@ludoteca/match-store';
import type { Storage } from '@ludoteca/service-kit/database';
import type { Config } from './config';

/** What every feature of this service is given. */
export interface Stats extends Storage {
  kit: MatchKit<Config>;
  catalog: Catalog;
}
