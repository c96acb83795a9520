import type { Catalog } from '@ludoteca/catalog';
import type { MatchKit } from '@ludoteca/match-store';
import type { Workers } from './bots/workers';
import type { Config } from './config';
import type { Capacity } from './node/capacity';
import type { PackShelf } from './packs/shelf';
import type { Ticker } from './realtime/ticker';

/** What all the matches of one process share. */
export interface Simulation {
  kit: MatchKit<Config>;
  games: Catalog;
  packs: PackShelf;
  workers: Workers;
  ticker: Ticker;
  capacity: Capacity;
}
