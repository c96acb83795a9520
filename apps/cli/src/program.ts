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

/** The whole tree of commands, with those of the games that a call with this first argument could need. */
export async function createProgram(firstArgument: string | undefined): Promise<Command> {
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
    ...(await gameCommands(firstArgument)),
  ];
  for (const command of commands) program.addCommand(command);
  return program;
}
