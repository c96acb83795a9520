import type { Random } from '@ludoteca/engine';
import * as z from 'zod';

const runSchema = z.object({
  fighter: z.string(),
  /** Who is next. It stays after a defeat, even if the player then takes that fighter. */
  opponent: z.string(),
  beaten: z.array(z.string()),
  continues: z.int().min(0),
});
export type ArcadeRun = z.infer<typeof runSchema>;

/** The `arcade` save slot. */
export const arcadeSaveSchema = z.object({
  version: z.literal(1),
  run: runSchema.nullable(),
  /** The fighters whose endings have been earned. */
  cleared: z.array(z.string()),
});
export type ArcadeSave = z.infer<typeof arcadeSaveSchema>;

export const NO_PROGRESS: ArcadeSave = { version: 1, run: null, cleared: [] };

/** Who is still to be met after the present opponent. */
export function waiting({ fighter, opponent, beaten }: ArcadeRun, roster: readonly string[]): string[] {
  return roster.filter((id) => id !== fighter && id !== opponent && !beaten.includes(id));
}

/** With only one fighter installed, the run is a mirror match. */
export function startRun(fighter: string, roster: readonly string[], random: Random): ArcadeRun {
  const others = roster.filter((id) => id !== fighter);
  return { fighter, opponent: others.length > 0 ? random.pick(others) : fighter, beaten: [], continues: 0 };
}

export function afterWin(save: ArcadeSave, run: ArcadeRun, roster: readonly string[], random: Random): ArcadeSave {
  const left = waiting(run, roster);
  if (left.length === 0) return { ...save, run: null, cleared: [...new Set([...save.cleared, run.fighter])] };
  return { ...save, run: { ...run, opponent: random.pick(left), beaten: [...run.beaten, run.opponent] } };
}

/** A saved run, fitted to the fighters installed now; null if its own fighter has gone. */
export function resumable({ run }: ArcadeSave, roster: readonly string[]): ArcadeRun | null {
  if (!run || !roster.includes(run.fighter)) return null;
  return roster.includes(run.opponent) ? run : { ...run, opponent: waiting(run, roster)[0] ?? run.fighter };
}

const isSameRun = (a: ArcadeRun | null, b: ArcadeRun | null): boolean =>
  a?.fighter === b?.fighter &&
  a?.opponent === b?.opponent &&
  a?.continues === b?.continues &&
  a?.beaten.join() === b?.beaten.join();

/**
 * Joins this page's progress to what is stored, when the page last saw the run `seen` there. Endings add up. There is
 * room for one run, so if another device has also played one, it is given as `rival` for the player to choose.
 */
export function mergeProgress(
  stored: ArcadeSave,
  own: ArcadeSave,
  seen: ArcadeRun | null,
): { merged: ArcadeSave; rival: ArcadeRun | null } {
  const elsewhere = isSameRun(stored.run, seen) || isSameRun(stored.run, own.run) ? null : stored.run;
  const cleared = [...new Set([...stored.cleared, ...own.cleared])];
  return { merged: { ...own, run: own.run ?? elsewhere, cleared }, rival: own.run && elsewhere };
}
