import type { Random } from '@ludoteca/engine';
import { overlapsItself } from './layout';
import { canTrap, type Shape, type Tile, type Track } from './track';

function tile(shape: Shape, ...rocks: [row: number, lane: number][]): Tile {
  return { shape, rocks: rocks.map(([row, lane]) => ({ row, lane })) };
}

const BOULDER = tile('straight', [1, 1]);
const GATE = tile('straight', [2, 0], [2, 2]);
const SLALOM = tile('straight', [1, 0], [2, 2]);
const LEDGE = tile('straight', [1, 2], [2, 1]);

export const TRACKS = {
  teda: [BOULDER, SLALOM, tile('right', [0, 1]), GATE],
  nuba: [tile('left'), SLALOM, tile('right', [0, 0]), tile('right')],
  noamomi: [BOULDER, GATE, tile('right'), tile('right'), LEDGE, tile('left', [0, 2]), tile('left')],
} as const satisfies Record<string, Track>;

/** The box holds four straights and six curves. A curve may be laid to bend either way. */
function box(random: Random): Tile[] {
  const bend = () => random.pick(['left', 'right'] as const);
  const bare = Array.from({ length: 4 }, () => tile(bend()));
  return [BOULDER, GATE, SLALOM, LEDGE, tile(bend(), [0, 0]), tile(bend(), [0, 1]), ...bare];
}

export function randomTrack(tileCount: number, random: Random): Track {
  for (;;) {
    const track = random.shuffle(box(random)).slice(0, tileCount);
    if (!canTrap(track) && !overlapsItself(track)) return track;
  }
}
