import { type GameTask, refuse } from '@ludoteca/engine';
import * as z from 'zod';
import { type Evaluation, evaluatePosition } from '../bots/evaluation';
import { areAlike } from '../bots/likeness';
import type { ChessView } from '../rules';
import { FEN_FAULTS, fenOf, MAX_FEN_LENGTH, positionOf, readFen, startingFault } from '../rules/fen';
import type { UciEngine } from './uci';

/** Shared among the positions of a request, so that every request costs the same. */
const THINK_MS = 800;
const MAX_POSITIONS = 8;

const input = z.strictObject({ fens: z.array(z.string().max(MAX_FEN_LENGTH)).min(1).max(MAX_POSITIONS) });

export function evaluateTask(engine: UciEngine | null): GameTask<z.infer<typeof input>, ChessView> {
  return {
    input,
    timeoutMs: 20_000,
    helpsWith({ fens }, view) {
      const { board } = positionOf(view.fen);
      return fens.map(readFen).some((position) => typeof position !== 'string' && areAlike(position.board, board));
    },
    async run({ fens }) {
      const thinkMs = THINK_MS / fens.length;
      const evaluations: Evaluation[] = [];
      for (const written of fens) {
        const position = readFen(written);
        if (typeof position === 'string') return refuse('impossible-fen', `${written}: ${FEN_FAULTS[position]}.`);
        const fen = fenOf(position);
        // Outside engines may crash on a position that no game could reach, and say nothing of a finished one.
        const suitsEngine = engine !== null && startingFault(fen) === null;
        evaluations.push(suitsEngine ? await engine.evaluate(fen, [], thinkMs) : evaluatePosition(fen, thinkMs));
      }
      return { evaluations };
    },
  };
}
