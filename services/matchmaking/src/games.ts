import { Catalog } from '@ludoteca/catalog';
import {
  checkSetup,
  createHeader,
  type Game,
  isRefusal,
  type Policy,
  type QueueMode,
  withPolicy,
} from '@ludoteca/engine';
import { type MatchRequest, Problem } from '@ludoteca/protocol';
import type { Kit } from '@ludoteca/service-kit';
import type { Config } from './config';

const ANY_SEED = '0'.repeat(64);

/** What the lobby needs to know of the catalog. A look-up that fails throws the `Problem` for the caller. */
export class Games {
  private constructor(
    private readonly catalog: Catalog,
    private readonly maxOptionsBytes: number,
  ) {}

  static async load(kit: Kit<Config>): Promise<Games> {
    return new Games(await Catalog.open(kit), kit.config.LUDOTECA_LOBBY_OPTIONS_BYTES);
  }

  get(id: string): Game {
    const game = this.catalog.get(id)?.game;
    if (!game) throw this.unknownGame();
    return game;
  }

  /** `get` also finds a game that was removed, for what was begun before. */
  ensureOffered(id: string): void {
    if (!this.catalog.offers(id)) throw this.unknownGame();
  }

  private unknownGame(): Problem {
    return unknown(
      'game',
      this.catalog.offered().map(({ game }) => game.id),
    );
  }

  findMode(game: string, mode: string): QueueMode | undefined {
    return this.catalog.get(game)?.game.modes.find(({ id }) => id === mode);
  }

  mode(game: string, mode: string): QueueMode {
    const found = this.findMode(game, mode);
    if (found) return found;
    throw unknown(
      'mode',
      this.get(game).modes.map(({ id }) => id),
    );
  }

  /** A mode that two can play. */
  duel(game: string, mode: string): QueueMode {
    const found = this.mode(game, mode);
    if (found.seats.min <= 2 && found.seats.max >= 2) return found;
    throw new Problem(422, 'wrong-seat-count', 'Choose a mode that two can play.');
  }

  /** The options with their defaults filled in. */
  options(game: string, options: unknown, seatCount: number): unknown {
    const checked = checkSetup(this.get(game), options, seatCount);
    if (isRefusal(checked)) {
      const { refused: reason, detail } = checked;
      throw new Problem(422, reason === 'wrong-seat-count' ? reason : 'invalid-options', detail, { reason });
    }
    if (Buffer.byteLength(JSON.stringify(checked.options)) > this.maxOptionsBytes) {
      throw new Problem(413, 'too-large', `Options may take at most ${this.maxOptionsBytes} bytes here.`);
    }
    return checked.options;
  }

  ensureTakesDays(game: string, daysPerTurn: number | undefined): void {
    if (daysPerTurn === undefined || this.get(game).kind === 'turn') return;
    throw new Problem(422, 'not-over-days', 'Only a turn game can be played over days.');
  }

  ensureBot(game: string, bot: string): void {
    const bots = Object.keys(this.catalog.get(this.get(game).id)?.server.bots ?? {});
    if (!bots.includes(bot)) throw unknown('bot', bots);
  }

  /** A match of a mode over days is played over days, whoever asks for it. */
  paced(request: MatchRequest): MatchRequest {
    const mode = this.findMode(request.game, request.mode ?? '');
    return { ...request, daysPerTurn: request.daysPerTurn ?? mode?.daysPerTurn };
  }

  /** The policy that the match will have. */
  policyOf({
    game: id,
    options,
    seats,
    origin,
    daysPerTurn,
  }: Pick<MatchRequest, 'game' | 'options' | 'seats' | 'origin' | 'daysPerTurn'>): Policy {
    const game = this.get(id);
    return withPolicy(game, createHeader(game, { options, seats, origin, seed: ANY_SEED }), daysPerTurn).policy;
  }
}

function unknown(thing: string, choices: readonly string[]): Problem {
  return new Problem(422, `unknown-${thing}`, `There is no such ${thing}. Choose from: ${choices.join(', ')}.`);
}
