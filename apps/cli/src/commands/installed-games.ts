import { GAME_IDS, type OpenedBuild } from '@ludoteca/catalog';
import { Command } from 'commander';
import { version } from '../../../../package.json';
import { openInstalled, withGameStores } from '../games/club-games';
import { installGame, removeGame } from '../games/install';
import { withSourceFolder } from '../games/source-folder';
import { dataOption } from '../options';

const TRUST = `A game is a program. It runs with the club's own rights, on the server and in every player's browser,
so add only one whose author you trust.`;

interface Listed {
  id: string;
  version: string;
  status: 'built-in' | 'installed' | 'removed' | 'left-out';
  /** Why it is left out, or why some of its old matches cannot be replayed. */
  fault?: string;
}

export function addCommand(): Command {
  return new Command('add')
    .summary('Install a game in a club, or update it')
    .description(`Install a game in a club, or update it. The club may be running.\n\n${TRUST}`)
    .argument('<source>', 'a folder, a tarball or an npm package')
    .addOption(dataOption())
    .action(async (source: string, { data }: { data: string }) => {
      console.log(TRUST);
      const { buildGame } = await import('@ludoteca/catalog/build');
      const built = await withSourceFolder(source, (folder) =>
        buildGame(folder).catch((error: Error) => {
          throw new Error(`${source} was not added. ${error.message}`, { cause: error });
        }),
      );
      const { rulesVersion, before } = await withGameStores(data, (stores) => installGame(stores, built));
      const { id, version } = built.manifest;
      console.log(`${before && !before.removed ? 'Updated' : 'Added'} ${id} ${version}, at /games/${id}.`);
      if (before && before.rulesVersion !== rulesVersion) {
        console.log(`Its rules have changed: new matches use version ${rulesVersion}, and older ones keep their own.`);
      }
    });
}

export function listCommand(): Command {
  return new Command('list')
    .description('List a club’s games')
    .addOption(dataOption())
    .option('--json', 'print JSON')
    .action(async ({ data, json }: { data: string; json?: boolean }) => {
      const builds = await withGameStores(data, openInstalled);
      const shipped = GAME_IDS.filter((id) => !builds.some(({ manifest }) => manifest.id === id));
      const games: Listed[] = [
        ...shipped.map((id) => ({ id, version, status: 'built-in' as const })),
        ...builds
          .filter((build, at) => builds[at + 1]?.manifest.id !== build.manifest.id)
          .map((one) => listed(one, builds)),
      ].filter(({ status }) => status !== 'removed');
      if (json) return console.log(JSON.stringify({ games }));
      const width = Math.max(...games.map(({ id }) => id.length));
      for (const { id, version, status, fault } of games) {
        console.log(
          `${id.padEnd(width)}  ${version.padEnd(8)}  ${status.replace('left-', 'left ')}${fault ? `: ${fault}` : ''}`,
        );
      }
    });
}

function listed({ manifest: { id, version }, removed, fault }: OpenedBuild, all: readonly OpenedBuild[]): Listed {
  if (removed) return { id, version, status: 'removed' };
  if (fault !== undefined) return { id, version, status: 'left-out', fault };
  const lost = all.filter((build) => build.manifest.id === id && !build.opened).map((build) => build.rulesVersion);
  const note = lost.length > 0 ? `matches of rules version ${lost.join(', ')} cannot be replayed` : undefined;
  return { id, version, status: 'installed', fault: note };
}

export function removeCommand(): Command {
  return new Command('remove')
    .description('Stop offering an installed game. Its results stay, and its unfinished matches go on')
    .argument('<id>')
    .addOption(dataOption())
    .option('--purge', 'also delete its code: unfinished matches are aborted, and replays stop working')
    .action(async (id: string, { data, purge }: { data: string; purge?: boolean }) => {
      await withGameStores(data, (stores) => removeGame(stores, id, { purge }));
      console.log(
        purge
          ? `Removed ${id} and deleted its code. Its results stay. Restart the club to stop what is already running.`
          : `Removed ${id}. Its results and replays stay, and its unfinished matches can be played out.`,
      );
    });
}
