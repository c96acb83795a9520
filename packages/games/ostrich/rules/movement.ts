import { countRed, type Dice, SIX } from './dice';
import { canRun, OSTRICHES, type Ostrich, type Position, type Race, racing, samePosition } from './race';
import { isOpen, LANES, rowCount, type Square, swervesFrom } from './track';

/** One step of a move. The step that crosses the finish lands on the row after the last. */
export interface Stride extends Square {
  /** The ostrich that this step hops. */
  over: Ostrich | null;
}

export interface Move {
  ostrich: Ostrich;
  to: Square | 'finish';
  path: readonly Stride[];
  /** The fewest red sixes that it takes. */
  sixes: number;
}

function ostrichOn(race: Race, square: Square): Ostrich | undefined {
  return OSTRICHES.find((ostrich) => samePosition(race.positions[ostrich], square));
}

function strideInto(race: Race, square: Square, swerve: number): Stride[] {
  const over = ostrichOn(race, square) ?? null;
  const landing = over === null ? square : { row: square.row + 1, lane: square.lane + swerve };
  return isOpen(race.track, landing) && !ostrichOn(race, landing) ? [{ ...landing, over }] : [];
}

function stridesFrom(race: Race, from: Position): Stride[] {
  if (from === 'finish') return [];
  // A nest faces every lane, so a hop from it goes straight on.
  if (from === 'nest') return LANES.flatMap((lane) => strideInto(race, { row: 0, lane }, 0));
  return swervesFrom(race.track, from.row).flatMap((swerve) =>
    strideInto(race, { row: from.row + 1, lane: from.lane + swerve }, swerve),
  );
}

/** Every place that the dice can take an ostrich to, once each, with a way there. */
export function movesOf(race: Race, dice: Dice, ostrich: Ostrich): Move[] {
  const required = countRed(dice, ostrich);
  if (required === 0 || !canRun(race, ostrich)) return [];
  const most = required + countRed(dice, SIX);
  const moves: Move[] = [];
  let frontier: { to: Position; path: readonly Stride[] }[] = [{ to: race.positions[ostrich], path: [] }];
  for (let steps = 1; steps <= most; steps++) {
    const reached: Move[] = [];
    for (const { to: from, path } of frontier) {
      for (const stride of stridesFrom(race, from)) {
        const to = stride.row >= rowCount(race.track) ? 'finish' : { row: stride.row, lane: stride.lane };
        if (moveEndingAt(reached, to)) continue;
        reached.push({ ostrich, to, path: [...path, stride], sixes: Math.max(0, steps - required) });
      }
    }
    moves.push(...reached.filter(({ to }) => (steps >= required || to === 'finish') && !moveEndingAt(moves, to)));
    frontier = reached;
  }
  return moves;
}

export function moveEndingAt(moves: readonly Move[], position: Position): Move | undefined {
  return moves.find(({ to }) => samePosition(to, position));
}

/** The ostriches that the black die can scare or calm. */
export function blackDieTargets(race: Race, { black }: Dice): Ostrich[] {
  return racing(race).filter((ostrich) => black.face === SIX || black.face === ostrich);
}
