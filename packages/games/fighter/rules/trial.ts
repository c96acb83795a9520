import { MANIFEST } from '../pack/archive';
import { type Fault, PackError, packError } from '../pack/fault';
import type { FighterPack, Move } from '../pack/model';
import { actorsOf } from './exchange';
import { DOWN, RIGHT } from './pad';
import { isFree, launch, rehearse, spar, stepSparring, strengthsOf } from './rehearsal';
import { scriptAllows } from './scripting';

const NEAR = 90;
const FAR = 420;
const GUARDS = [0, RIGHT | DOWN];
const MAX_TICKS = 600;

type Trial = () => void;

/**
 * Runs every move, near and far, on an open and a guarding double, and every script that a state names. It awaits
 * `breathe` between trials, so that a server's live matches go on meanwhile.
 */
export async function tryOut(pack: FighterPack, breathe?: () => Promise<void>): Promise<Fault[]> {
  const faults = new Map<string, Fault>();
  for (const trial of [...scriptTrials(pack), ...pack.moves.flatMap((move) => moveTrials(pack, move))]) {
    try {
      trial();
    } catch (error) {
      if (!(error instanceof PackError)) throw error;
      for (const fault of error.faults) faults.set(`${fault.place} ${fault.message}`, fault);
    }
    await breathe?.();
  }
  return [...faults.values()];
}

function scriptTrials(pack: FighterPack): Trial[] {
  const conditions = [...[...pack.states.values()].flatMap(({ transitions }) => transitions), ...pack.moves];
  const asked = conditions.flatMap(({ when }) => when?.script ?? []);
  const scripted = [...pack.states].filter(([, { frames }]) => frames.some(({ action }) => action?.script));
  return [
    ...asked.map((name) => () => {
      const { fight, assets } = spar(pack, FAR);
      scriptAllows(actorsOf(fight, assets)[0], name);
    }),
    ...scripted.map(([name, { posture }]) => () => {
      playOut(pack, name, { strength: 0, inAir: posture === 'air', distance: FAR, guard: 0 });
    }),
  ];
}

function moveTrials(pack: FighterPack, move: Move): Trial[] {
  const inAir = move.from === 'air';
  const against = (setting: Setting) => () => {
    if (playOut(pack, move.state, setting)) return;
    const advice = `Control has not come back after ${MAX_TICKS} ticks. Check "loop" and "next".`;
    throw packError(MANIFEST, `moves.${move.state}: ${advice}`);
  };
  return strengthsOf(move).flatMap((strength) => [
    () => rehearse(pack, move, strength),
    ...[NEAR, FAR].flatMap((distance) => GUARDS.map((guard) => against({ strength, inAir, distance, guard }))),
  ]);
}

interface Setting {
  strength: number;
  inAir: boolean;
  distance: number;
  guard: number;
}

/** Whether the fighter comes back under control. */
function playOut(pack: FighterPack, state: string, { strength, inAir, distance, guard }: Setting): boolean {
  const sparring = spar(pack, distance);
  const [self] = sparring.fight.fighters;
  launch(sparring, state, strength, inAir);
  const { timeline } = pack.states.get(state) ?? { timeline: [] };
  for (let tick = 1; tick <= MAX_TICKS; tick++) {
    stepSparring(sparring, [0, guard]);
    if (isFree(self, pack) && (self.state !== state || tick >= timeline.length)) return true;
  }
  return false;
}
