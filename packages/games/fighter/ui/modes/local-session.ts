import { fastRandom, LocalSession, type Pilot, type Random } from '@ludoteca/engine';
import { bots } from '../../bots';
import type { Level } from '../../bots/skills';
import type { FighterPack, StagePack } from '../../pack/model';
import { rules } from '../../rules';
import type { Assets } from '../../rules/assets';
import type { Options } from '../../rules/options';
import { both, type Fight, type Pair } from '../../rules/state';

/** A person, a bot, or a training dummy. */
export type Driver = null | Level | Pilot<Fight>;

export function anyRandom(): Random {
  return fastRandom(Math.floor(Math.random() * 2 ** 32));
}

export function startLocal(
  packs: { roster: readonly FighterPack[]; stages: readonly StagePack[] },
  options: Options,
  drivers: readonly [Driver, Driver],
  practice = false,
): LocalSession<Fight, Assets> {
  const assets: Assets = { ...packs, options, practice };
  const seats = drivers.map((driver) => ({ bot: driver === null ? null : 'local' }));
  const setup = { options, seats, rated: false, sharedDevice: !seats.some(({ bot }) => bot), packs: [] };
  const pilots = drivers.map((driver, seat) =>
    typeof driver === 'string' ? bots[driver].start(seat, assets, anyRandom()) : driver,
  );
  return new LocalSession({ rules, setup, assets, seed: anyRandom().int(2 ** 32) }, pilots);
}

/** Any stage but a training one, unless there is no other. */
export function randomStage(stages: readonly StagePack[], random = anyRandom()): string {
  const arenas = stages.filter(({ training }) => !training);
  return random.pick(arenas.length > 0 ? arenas : stages).id;
}

export function trainingStage(stages: readonly [StagePack, ...StagePack[]]): StagePack {
  return stages.find(({ training }) => training) ?? stages[0];
}

/** How many ticks run before the page may draw again. */
const SLICE_TICKS = 300;

/** A bout between two bots, played out unseen. A draw is settled by lot, since two timid bots might draw for ever. */
export async function playOut(
  packs: Parameters<typeof startLocal>[0],
  options: Options,
  level: Level,
  signal?: AbortSignal,
): Promise<Pair<number>> {
  const session = startLocal(packs, options, [level, level]);
  while (session.run.state.phase !== 'over') {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    for (let tick = 0; tick < SLICE_TICKS; tick++) session.step(() => 0);
  }
  const { wins } = session.run.state;
  const lucky = wins[0] === wins[1] ? anyRandom().int(2) : undefined;
  return both(wins, (won, seat) => won + Number(seat === lucky));
}
