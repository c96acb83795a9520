#!/usr/bin/env node
import './small-heap';
import { Command } from 'commander';
import { version } from '../../../package.json';
import { adminCommand } from './commands/admin';
import { arenaCommand } from './commands/arena';
import { backupCommand } from './commands/backup';
import { doctorCommand } from './commands/doctor';
import { gameCommand } from './commands/game';
import { gameCommands } from './commands/games';
import { replayCommand } from './commands/replay';
import { restoreCommand } from './commands/restore';
import { serveCommand } from './commands/serve';
import { serviceCommand } from './commands/service';
import { startCommand } from './commands/start';
import { statusCommand } from './commands/status';
import { swissCommand } from './commands/swiss';

const program = new Command('ludoteca').description('A self-hosted online games club').version(version);

const commands = [
  startCommand(),
  serveCommand(),
  statusCommand(),
  doctorCommand(),
  serviceCommand(),
  adminCommand(),
  backupCommand(),
  restoreCommand(),
  replayCommand(),
  gameCommand(),
  arenaCommand(),
  swissCommand(),
];

// A reader such as `head` may leave early, and a closed terminal must not stop a club from shutting down in order.
process.stderr.on('error', () => {});
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE' || code === 'EIO' || process.exitCode) return;
  console.error(`Cannot write the results (${code}).`);
  process.exitCode = 1;
});

try {
  for (const command of [...commands, ...(await gameCommands(process.argv[2]))]) program.addCommand(command);
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error && process.env.LUDOTECA_LOG_LEVEL !== 'debug' ? error.message : error);
  process.exitCode = 1;
}
