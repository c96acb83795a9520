import type { MatchKit } from '@ludoteca/match-store';
import type { Workers } from './bots/workers';
import type { Config } from './config';
import type { Games } from './games/games';
import type { Capacity } from './node/capacity';
import type { PackShelf } from './packs/shelf';
import type { Ticker } from './realtime/ticker';

/** What all the matches of one process share. */
export interface Simulation {
  kit: MatchKit<Config>;
  games: Games;
  packs: PackShelf;
  workers: Workers;
  ticker: Ticker;
  capacity: Capacity;
}
