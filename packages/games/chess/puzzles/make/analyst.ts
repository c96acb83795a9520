import { type EngineLine, lineIn } from '../../bots/uci-text';
import { findEngine, Session } from '../../server/uci';

/** A search to a set depth has no time of its own, and the machine may be busy. */
const PATIENCE_MS = 600_000;
/** Above any score in centipawns. */
const MATE = 100_000;

export interface Choice {
  /** In centipawns for the side to move. A quicker mate is worth more. */
  worth: number;
  /** The moves to mate, if the side to move has one. */
  mateIn: number | null;
  line: string[];
}

/** Stockfish on one thread, searching to a depth and never for a time, so that the same questions get the same answers. */
export class Analyst {
  private readonly session: Session;

  constructor() {
    const program = findEngine();
    if (!program) throw new Error('Put Stockfish on the PATH, or name it in LUDOTECA_UCI_ENGINE.');
    this.session = new Session(program);
  }

  /** The best moves, best first. Fewer than `count` if fewer are legal. */
  async choices(fen: string, depth: number, count: number): Promise<Choice[]> {
    const commands = `setoption name MultiPV value ${count}\nposition fen ${fen}\ngo depth ${depth}`;
    const said = await this.session.ask(commands, 'bestmove', PATIENCE_MS);
    return Array.from({ length: count }, (_, index) => said.findLast((info) => info.includes(` multipv ${index + 1} `)))
      .filter((info) => info !== undefined)
      .map((info) => choiceOf(lineIn(info)));
  }

  close(): void {
    this.session.close();
  }
}

function choiceOf({ score, line }: EngineLine): Choice {
  if ('centipawns' in score) return { worth: score.centipawns, mateIn: null, line };
  return { worth: Math.sign(score.mate) * MATE - score.mate, mateIn: score.mate > 0 ? score.mate : null, line };
}
