import {
  describeEnd,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type ReplayFile,
  replayFileSchema,
  verifyReplay,
} from '@ludoteca/engine';
import { Command } from 'commander';
import { findGame } from '../games/club-games';
import { dataOption } from '../options';
import { readTextFile } from '../text-file';

const MAX_FILE_MIB = 128;

export function replayCommand(): Command {
  const replay = new Command('replay').description('Work with downloaded replays');
  replay
    .command('verify')
    .description('Play a match’s log again, and check that it ends as the file says')
    .argument('<file>', 'a file from a replay page, or from GET /api/v1/replays/{id}')
    .addOption(dataOption())
    .action(async (path: string, { data }: { data: string }) => {
      const file = parseReplay(await readTextFile(path, 'replay', MAX_FILE_MIB));
      const { game } = await findGame(file.header.game, data, file.header.rulesVersion);
      await verifyReplay(game, file);
      console.log(`Verified: ${file.header.game}, ${file.entries.length} entries, ${describeEnd(file)}`);
    });
  return replay;
}

function parseReplay(text: string): ReplayFile {
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`This file is not JSON (${(error as Error).message}), so it is not a replay, or it was cut short.`);
  }
  if (json?.format !== REPLAY_FORMAT) throw new Error('This file is not a Ludoteca replay.');
  if (Number(json.version) > REPLAY_VERSION)
    throw new Error('This replay was made by a newer Ludoteca. Upgrade to read it.');
  const parsed = replayFileSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`This replay is damaged at ${issue?.path.join('.')}: ${issue?.message}`);
}
