import { type Fault, PackError } from '../pack/fault';
import type { FighterPack } from '../pack/model';
import { actorsOf } from './exchange';
import { DOWN, RIGHT } from './pad';
import { isFree, launch, rehearsalsOf, spar, stepSparring, strengthsOf } from './rehearsal';
import { scriptAllows } from './scripting';

const DISTANCES = [90, 420];
const GUARDS = [0, RIGHT | DOWN];
const MAX_TICKS = 600;

/** Runs every move, near and far, on an open and a guarding double, and every script that a state names. */
export function tryOut(pack: FighterPack): Fault[] {
  const faults = new Map<string, Fault>();
  const report = (fault: Fault) => faults.set(`${fault.place} ${fault.message}`, fault);
  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof PackError)) throw error;
      error.faults.forEach(report);
    }
  }

  for (const [name, { frames, transitions, posture }] of pack.states) {
    const scripted = frames.some(({ action }) => action?.script);
    const conditions = [...transitions, ...pack.moves.filter(({ state }) => state === name)].map(({ when }) => when);
    attempt(() => {
      if (scripted) playOut(pack, name, { strength: 0, inAir: posture === 'air', distance: 420, guard: 0 });
      for (const when of conditions) {
        if (!when?.script) continue;
        const { fight, assets } = spar(pack, 420);
        scriptAllows(actorsOf(fight, assets)[0], when.script);
      }
    });
  }
  for (const move of pack.moves) {
    const cases = strengthsOf(move).flatMap((strength) =>
      DISTANCES.flatMap((distance) =>
        GUARDS.map((guard) => ({ strength, distance, guard, inAir: move.from === 'air' })),
      ),
    );
    attempt(() => {
      if (cases.every((setting) => playOut(pack, move.state, setting))) return;
      const message = `moves.${move.state}: Control has not come back after ${MAX_TICKS} ticks. Check "loop" and "next".`;
      report({ place: 'pack.json', message });
    });
  }
  if (faults.size === 0) attempt(() => rehearsalsOf(pack));
  return [...faults.values()];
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
