import { Command } from 'commander';
import { addCommand, listCommand, removeCommand } from './installed-games';

export function gameCommand(): Command {
  const game = new Command('game').description('Install games in a club');
  for (const command of [addCommand(), listCommand(), removeCommand()]) game.addCommand(command);
  return game;
}
