import { type Frame, TICKS_PER_SECOND } from '@ludoteca/engine';
import { type Assets, packOf } from '../../rules/assets';
import { isReeling } from '../../rules/conditions';
import { READY_TICKS, VERDICT_TICKS, winsNeeded } from '../../rules/rounds';
import { both, type Choice, type Fight, type Finish, other, type Pair, type Phase } from '../../rules/state';

const COMBO_SHOWN_TICKS = 80;

export type Announcement = 'round' | 'final' | 'fight' | Finish | 'wins' | 'perfect' | 'draw';

export interface Side {
  pack: number;
  /** In per cent. `trail` includes what the running combo has taken. */
  life: number;
  trail: number;
  wins: number;
  combo: { hits: number; damage: number } | null;
  callout: string | null;
  choice: Omit<Choice, 'held'>;
  votes: boolean;
}

/** All that the lettering over the picture shows. It changes far less often than the state does. */
export interface Hud {
  phase: Phase;
  stage: number;
  round: number;
  seconds: number;
  winner: number | null;
  announcement: Announcement | null;
  sides: Pair<Side>;
}

function announcementOf({ state, confirmedTick }: Frame<Fight>, assets: Assets): Announcement | null {
  const { phase, phaseTime, winner, wins, round } = state;
  if (phase === 'intro') {
    const isFinal = round > 1 && wins.every((won) => won === winsNeeded(assets.options.rounds) - 1);
    return phaseTime >= READY_TICKS ? 'fight' : isFinal ? 'final' : 'round';
  }
  // A knock-out that a rollback could still take back is not announced.
  if (phase === 'ending' && confirmedTick < state.tick - phaseTime) return null;
  if (phase === 'ending' && phaseTime < VERDICT_TICKS) return state.finish;
  if (phase !== 'ending' && phase !== 'over') return null;
  if (winner === null) return 'draw';
  const champion = other(state.fighters, 1 - winner);
  return champion.life === packOf(champion, assets).stats.life ? 'perfect' : 'wins';
}

export function readHud(frame: Frame<Fight>, assets: Assets): Hud {
  const { phase, stage, round, clock, winner, fighters, wins, choices, voters, tick } = frame.state;
  const sides = both(fighters, (fighter, seat): Side => {
    const percent = (life: number) => Math.min(100, Math.ceil((1000 * life) / packOf(fighter, assets).stats.life) / 10);
    const victim = other(fighters, seat);
    const hasCombo = victim.comboHits > 1 && tick - victim.comboTick < COMBO_SHOWN_TICKS;
    const calledOut = [
      ...victim.cues.filter(({ name }) => name === 'counter'),
      ...fighter.cues.filter(({ name }) => name === 'break'),
    ];
    return {
      pack: fighter.pack,
      life: percent(fighter.life),
      trail: percent(fighter.life + (isReeling(fighter) && fighter.state !== 'held' ? fighter.comboDamage : 0)),
      wins: wins[seat],
      combo: hasCombo ? { hits: victim.comboHits, damage: victim.comboDamage } : null,
      callout: calledOut.find(({ kind }) => kind === 'callout')?.name ?? null,
      choice: { cursor: choices[seat].cursor, locked: choices[seat].locked },
      votes: voters[seat],
    };
  });
  const seconds = Math.ceil(clock / TICKS_PER_SECOND);
  const announcement = announcementOf(frame, assets);
  // The last round may be a draw in a match that someone has won.
  if (phase !== 'over') return { phase, stage, round, seconds, winner, sides, announcement };
  const leader = wins[0] === wins[1] ? null : Number(wins[1] > wins[0]);
  return { phase, stage, round, seconds, sides, winner: leader, announcement: leader === null ? 'draw' : 'wins' };
}
