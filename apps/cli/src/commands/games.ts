import { type ClubGame, GAME_IDS, loadShipped } from '@ludoteca/catalog';
import type { CommandHost, GameCommand } from '@ludoteca/engine';
import { Command } from 'commander';
import { addPuzzles } from '../games/add-puzzles';
import { dataOption } from '../options';
import { progressBar } from '../progress-bar';

const ASKS_FOR_HELP = [undefined, 'help', '--help', '-h'];

/** `ludoteca <game> <command>`. Loading a game takes time, so only those that this call could need are loaded. */
export async function gameCommands(firstArgument: string | undefined): Promise<Command[]> {
  const groups: Command[] = [];
  for (const id of GAME_IDS.filter((id) => id === firstArgument || ASKS_FOR_HELP.includes(firstArgument))) {
    const group = new Command(id);
    const shipped = await loadShipped(id);
    for (const declared of shipped.server.commands ?? []) mount(group, shipped, declared);
    const names = group.commands.map((command) => command.name());
    if (names.length > 0) groups.push(group.description(`Tools for ${id}: ${names.join(', ')}`));
  }
  return groups;
}

function mount(group: Command, code: ClubGame, { usage, description, flags = {}, usesClub, run }: GameCommand): void {
  const [, topic, rest = usage] = usage.match(/^([\w-]+) (\w.*)$/) ?? [];
  const parent = topic
    ? (group.commands.find((known) => known.name() === topic) ?? group.command(topic).description(description))
    : group;
  const command = parent.command(rest).description(description);
  for (const [flag, meaning] of Object.entries(flags)) command.option(flag, meaning);
  if (usesClub) command.addOption(dataOption());

  command.action(async () => {
    const { decodeText, decodeStream } = await import('@ludoteca/text');
    const host: CommandHost = {
      decodeText,
      decodeStream,
      progressBar,
      addPuzzles(puzzles) {
        if (!usesClub) throw new Error(`The command "${usage}" must declare usesClub.`);
        return addPuzzles(command.opts().data, code, puzzles);
      },
    };
    return run(command.args, command.opts(), host);
  });
}
