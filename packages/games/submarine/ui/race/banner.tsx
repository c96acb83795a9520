import { TICKS_PER_SECOND } from '@ludoteca/engine';
import type { ReactElement } from 'react';
import { placesOf } from '../../rules/progress';
import { GRACE_TICKS, ticksToMs } from '../../rules/state';
import { carried, hasAir } from '../../rules/supplies';
import { useText } from '../text';
import type { Ghost } from './ghost';
import { LOW_OXYGEN_TICKS } from './happenings';
import type { RaceView } from './hud';

const SPLIT_SHOWN_MS = 2000;

/** The countdown, and the one thing that the player most needs to know. */
export function Banner({ ghost, ...view }: RaceView & { ghost: Ghost | null }): ReactElement {
  const t = useText();
  const { phase, tick, startTick } = view.state;
  const go = phase === 'racing' && tick - startTick < TICKS_PER_SECOND * 0.7 ? t('race.go') : null;
  const call = phase === 'countdown' ? Math.ceil((startTick - tick) / TICKS_PER_SECOND) : go;
  const advice = adviceFor(view, ghost, t);
  return (
    <div
      role="status"
      className="pointer-events-none absolute inset-x-3 top-[26%] grid justify-items-center text-center"
    >
      {call && (
        <p
          key={call}
          className="animate-rise font-bold font-display text-[22cqmin] text-lamp leading-none [text-shadow:0_4px_0_#1b2433]"
        >
          {call}
        </p>
      )}
      {advice && (
        <p className="animate-appear rounded-2xl bg-[#071a33]/80 px-4 py-1.5 font-extrabold @xl:text-xl">{advice}</p>
      )}
    </div>
  );
}

function adviceFor(
  { state, assets, followed }: RaceView,
  ghost: Ghost | null,
  t: ReturnType<typeof useText>,
): string | null {
  const [submarine, craft] = [state.submarines[followed], assets.crafts[followed]];
  if (!submarine || !craft || (state.phase !== 'racing' && state.phase !== 'gliding')) return null;
  if (submarine.status === 'wrecked') return t('race.wrecked');
  if (submarine.status === 'finished') {
    return state.submarines.length > 1
      ? t('race.placed', { place: placesOf(state.submarines)[followed] ?? 1 })
      : t('race.finished');
  }
  if (state.reason) return t(`outcomes.${state.reason}`);

  const course = assets.courseOf(state.course);
  if (submarine.oxygen < LOW_OXYGEN_TICKS && !hasAir(submarine, course)) return t('race.needAir');
  const ticksLeft = state.deadline - state.tick;
  if (ticksLeft <= GRACE_TICKS) return t('race.timeLeft', { seconds: Math.ceil(ticksLeft / TICKS_PER_SECOND) });

  const { goal } = course.plan;
  if (goal.type === 'expedition') {
    if (submarine.coins.length >= goal.coins && submarine.beacons.length === course.beacons.length)
      return t('race.comeUp');
    return carried(submarine) >= craft.specs.cargo ? t('race.holdFull') : null;
  }
  const passed = submarine.splits.length;
  const [split, ghostSplit] = [submarine.splits.at(-1), ghost?.splits[passed - 1]];
  if (split === undefined || ticksToMs(state.tick - state.startTick) - split > SPLIT_SHOWN_MS) return null;
  if (ghostSplit !== undefined) {
    return t(split <= ghostSplit ? 'race.aheadOfGhost' : 'race.behindGhost', {
      seconds: Math.abs(split - ghostSplit) / 1000,
    });
  }
  return passed === (goal.laps - 1) * course.checkpoints.length ? t('race.lastLap') : null;
}
