import type { Catalog } from '@ludoteca/catalog';
import type { Kit } from '@ludoteca/service-kit';
import type { Storage } from '@ludoteca/service-kit/database';
import type { Config } from './config';

/** What every feature of the service works with. */
export interface Accounts extends Storage {
  kit: Kit<Config>;
  config: Config;
  catalog: Catalog;
  /** Asks for a sweep of whatever did not reach Redis. */
  repairMirror?: () => void;
}
