import type { Stats } from '../stats';
import type { Stock } from './stock';

/** What puzzles and homework are given. */
export interface Puzzles extends Stats {
  stock: Stock;
}
