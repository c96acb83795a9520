import { GAME_IDS, loadShipped } from '@ludoteca/catalog';
import { Command } from 'commander';

const ASKS_FOR_HELP = [undefined, 'help', '--help', '-h'];

/** `ludoteca <game> <command>`. Loading a game takes time, so only those that this call could need are loaded. */
export async function gameCommands(firstArgument: string | undefined): Promise<Command[]> {
  const groups: Command[] = [];
  for (const id of GAME_IDS.filter((id) => id === firstArgument || ASKS_FOR_HELP.includes(firstArgument))) {
    const group = new Command(id);
    for (const { usage, description, flags = {}, run } of (await loadShipped(id)).server.commands ?? []) {
      const command = group.command(usage).description(description);
      for (const [flag, meaning] of Object.entries(flags)) command.option(flag, meaning);
      command.action(() => run(command.args, command.opts()));
    }
    const names = group.commands.map((command) => command.name());
    if (names.length > 0) groups.push(group.description(`Tools for ${id}: ${names.join(', ')}`));
  }
  return groups;
}
