import type { Game } from '@ludoteca/engine';
import { withDailyMode } from './daily-mode';
import type { StoredBuild } from './mirror';
import { ensureKit, type GameCode, runOnce, type ServerSource } from './open';
import { ensureSound } from './sound';

export interface ClubGame extends GameCode {
  /** Of an installed game, what a thread needs to load it. */
  source?: ServerSource;
}

/** A stored build, with the game that it gives or else the reason why it gives none. */
export type OpenedBuild = StoredBuild & ({ opened: ClubGame; fault?: never } | { opened?: never; fault: string });

/**
 * Runs stored builds, given oldest first. Each adds its newest rules to those of the builds before it, so a match is
 * always replayed by the very code that played it. Only a failure to read is thrown.
 */
export async function openBuilds(
  builds: readonly StoredBuild[],
  readServerFile: (hash: string) => Promise<string | undefined>,
): Promise<OpenedBuild[]> {
  const results: OpenedBuild[] = [];
  for (const build of builds) {
    const text = await readServerFile(build.manifest.hash);
    const earlier = results.filter(({ manifest }) => manifest.id === build.manifest.id);
    try {
      results.push({ ...build, opened: open(build, text, earlier) });
    } catch (error) {
      results.push({ ...build, fault: error instanceof Error ? error.message : String(error) });
    }
  }
  return results;
}

function open({ manifest }: StoredBuild, text: string | undefined, earlier: OpenedBuild[]): ClubGame {
  const { id, hash, kit } = manifest;
  ensureKit(kit);
  if (text === undefined) throw new Error('Its code is missing.');
  const source = { name: `${id}@${hash}`, text };
  const { game, server } = ensureSound(runOnce(source));
  // A build that cannot run leaves a gap, which `rulesOf` refuses.
  const versions = [...earlier.map(({ opened }) => opened?.game.versions.at(-1)), game.versions.at(-1)];
  return { game: withDailyMode({ ...game, versions } as unknown as Game), server, source };
}
