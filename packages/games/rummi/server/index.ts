import type { GameServer } from '@ludoteca/engine';
import { bots } from '../bots';
import { generate } from '../puzzles/generate';
import { puzzleRules } from '../puzzles/rules';
import { solveCommand } from './solve';

export default { bots, commands: [solveCommand], puzzles: { ...puzzleRules, generate } } satisfies GameServer;
