import {
  advanceTurnMatch,
  createHeader,
  type EntryBody,
  type Header,
  isRefusal,
  type Refusal,
  seedFrom,
  startTurnMatch,
  type TurnMatch,
} from '@ludoteca/engine';
import { makeUci } from 'chessops/util';
import { readMove } from '../pgn/notation';
import chess, { type ChessAction, type ChessState, type ChessView } from '.';
import { positionOf } from './fen';
import { sideToMove } from './sides';

const people = [0, 1].map((seat) => ({ type: 'user' as const, userId: `player-${seat}` }));

/** For tests: a match run by the real engine, on a clock that the test winds. */
export class TestTable {
  match: TurnMatch;
  now = 0;

  constructor(options: unknown = {}, header: Partial<Header> = {}) {
    this.match = startTurnMatch(chess, createHeader(chess, { options, seats: people, seed: seedFrom(1), ...header }));
  }

  get state(): ChessState {
    return this.match.state as ChessState;
  }

  view(seat: number | null = null): ChessView {
    return this.match.rules.view(this.match.state, seat) as ChessView;
  }

  /** Gives the reason if it is refused. */
  act(seat: number, action: ChessAction, lag = 0): string | undefined {
    return this.append({ type: 'action', seat, action: this.match.rules.action.parse(action), lag })?.refused;
  }

  /** Plays moves in algebraic notation, each after `thinkMs`. */
  play(line: string, { thinkMs = 0, lag = 0 } = {}): this {
    for (const san of line.split(' ')) {
      const move = readMove(positionOf(this.state.fen), san, 'english');
      this.now += thinkMs;
      const fault =
        typeof move === 'string'
          ? move
          : this.act(sideToMove(this.state.fen), { type: 'move', uci: makeUci(move) }, lag);
      if (fault) throw new Error(`${san}: ${fault}`);
    }
    return this;
  }

  waitForDeadline(): this {
    this.now = this.match.rules.deadline(this.match.state) ?? this.now;
    const refusal = this.append({ type: 'timeout' });
    if (refusal) throw new Error(refusal.detail);
    return this;
  }

  append(body: EntryBody): Refusal | undefined {
    const next = advanceTurnMatch(this.match, { ...body, at: this.now, wall: this.now });
    if (isRefusal(next)) return next;
    this.match = next;
    return undefined;
  }
}
