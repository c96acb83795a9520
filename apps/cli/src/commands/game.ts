import { Command } from 'commander';
import { checkCommand, devCommand, newCommand } from './game-author';
import { addCommand, listCommand, removeCommand } from './installed-games';

export function gameCommand(): Command {
  const game = new Command('game').description('Write a game, or install one in a club');
  const commands = [newCommand(), checkCommand(), devCommand(), addCommand(), listCommand(), removeCommand()];
  for (const command of commands) game.addCommand(command);
  return game;
}
