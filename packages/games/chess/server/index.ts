import type { GameServer } from '@ludoteca/engine';
import { createBots } from '../bots';
import { botThatPlays, type ChessBot } from '../bots/conduct';
import { importCommand } from '../puzzles/import/command';
import { ownPuzzles } from '../puzzles/own';
import { puzzleRules } from '../puzzles/rules';
import { evaluateTask } from './evaluate-task';
import { pgnCommand } from './pgn-command';
import { findEngine, UciEngine } from './uci';

function engineBot(engine: UciEngine): ChessBot {
  return botThatPlays(async ({ view }, thinkMs) => {
    const { line } = await engine.evaluate(view.startFen, view.moves, thinkMs);
    return line[0] ?? '';
  });
}

export function createServer(program: string | null): GameServer {
  const engine = program === null ? null : new UciEngine(program);
  return {
    bots: { ...createBots(), ...(engine && { engine: engineBot(engine) }) },
    tasks: { evaluate: evaluateTask(engine) },
    commands: [pgnCommand, importCommand],
    puzzles: { ...puzzleRules, list: ownPuzzles },
  };
}

export default createServer(findEngine());
