import type { ClubGame } from '@ludoteca/catalog';
import {
  checkSetup,
  type Entry,
  type Header,
  isRefusal,
  LOG_VERSION,
  newSeed,
  type Occupant,
  type Refusal,
  refuse,
  usersOf,
  withPolicy,
} from '@ludoteca/engine';
import { internal, type JobData, type MatchRequest, Problem } from '@ludoteca/protocol';
import { callService, isOutage, isPlayStopped, limitRate } from '@ludoteca/service-kit';
import { announceStart } from '../hosting/announce';
import { hasRoom } from '../node/capacity';
import type { SimulationNode } from '../node/node';
import type { Simulation } from '../simulation';
import { LESSON_OVER } from './lesson-end';
import { callAway } from './summons';

/** Matches that players start by themselves leave the rest of a node to the queue, tables and tournaments. */
const DIRECT_SHARE = 0.8;
const REQUEST_PATIENCE_MS = 30_000;

/** Writes the headers of new matches. */
export class MatchCreator {
  /** By match id, who started each of the direct matches that keep this node busy with nobody acting. */
  private readonly costly = new Map<string, string>();

  constructor(
    private readonly simulation: Simulation,
    private readonly node: SimulationNode,
  ) {}

  /** For a player who is waiting for the answer, so anything wrong is refused. */
  async createDirect(request: MatchRequest, userId: string): Promise<void> {
    const { redis, config, switches, matches } = this.simulation.kit;
    await switches.ensurePlayable(request.game);
    await limitRate(redis, userId, { max: config.LUDOTECA_NEW_MATCHES_PER_MINUTE, perSeconds: 60, of: 'new matches' });
    if ((await matches.count({ userId })) >= config.LUDOTECA_MAX_MATCHES_PER_USER) {
      throw new Problem(409, 'too-many-matches', 'You have too many unfinished matches. Finish or leave some first.');
    }
    const header = await this.headerFor(request);
    if (isRefusal(header)) throw new Problem(422, 'invalid-options', header.detail, { reason: header.refused });
    const isCostly = usersOf(header).length === 0 || this.simulation.games.get(header.game)?.game.kind === 'realtime';
    if (isCostly && this.costlyCountOf(userId) >= config.LUDOTECA_MAX_RUNNING_MATCHES_PER_USER) {
      throw new Problem(409, 'too-many-matches', 'Too many of your matches are running. Wait for some to end.');
    }
    await this.start(header, []);
    if (isCostly) this.costly.set(header.id, userId);
  }

  /** For matchmaking, whose players are already claimed, so a match that cannot be played is aborted to free them. */
  async createRequested({ requestedAt = Date.now(), ...request }: JobData<'match.requested'>): Promise<void> {
    const header = await this.headerFor(request).catch((error: unknown) => {
      if (!isOutage(error) || Date.now() - requestedAt < REQUEST_PATIENCE_MS) throw error;
      return refuse('unavailable', 'What this match needs has been away for too long.');
    });
    if (!isRefusal(header)) {
      // Play may have been stopped since the request was made.
      const players = await this.simulation.kit.signIns.cards(usersOf(header));
      if ([...players.values()].some(isPlayStopped)) {
        return this.start(header, [{ type: 'abort', reason: LESSON_OVER, at: 0, wall: Date.now() }]);
      }
      if (header.policy?.pace !== 'days') await callAway(this.simulation, header);
      return this.start(header, []);
    }
    this.simulation.kit.log.warn(
      { matchId: request.matchId, reason: header.refused },
      'a requested match cannot be played',
    );
    return this.start(bareHeader(request), [{ type: 'abort', reason: 'cannot-start', at: 0, wall: Date.now() }]);
  }

  private costlyCountOf(userId: string): number {
    for (const id of this.costly.keys()) if (!this.node.isLive(id)) this.costly.delete(id);
    return [...this.costly.values()].filter((creator) => creator === userId).length;
  }

  private async headerFor(request: MatchRequest): Promise<Header | Refusal> {
    const installed = await this.simulation.games.find(request.game);
    if (!installed) return refuse('no-such-game', `There is no game "${request.game}". GET /games lists them.`);
    const { game, server } = installed;
    const checked = checkSetup(game, request.options, request.seats.length);
    if (isRefusal(checked)) return checked;
    const { options } = checked;
    if (request.seats.some((seat) => seat.type === 'bot' && !Object.hasOwn(server.bots, seat.bot))) {
      return refuse('no-such-bot', `The bots of ${game.id} are ${Object.keys(server.bots).join(', ')}.`);
    }
    const packs = await this.simulation.packs.refsFor(game.id, options);
    if (isRefusal(packs)) return packs;
    this.ensureRoom(installed, request.origin.type === 'direct' ? DIRECT_SHARE : 1);
    const seats = await Promise.all(request.seats.map((seat) => this.withLoadout(installed, seat, options)));
    const header = { ...bareHeader(request), rulesVersion: game.versions.length, options, seats, packs };
    return withPolicy(game, header, request.daysPerTurn);
  }

  private ensureRoom({ game }: ClubGame, share: number): void {
    const { capacity } = this.simulation;
    if (!hasRoom(capacity.load, game.kind, share) || capacity.isKeepingWaiting(game.kind))
      throw new Problem(503, 'club-full', 'The club is full just now. Try again in a moment.', {
        retryAfterSeconds: 5,
      });
  }

  private async withLoadout({ game }: ClubGame, seat: Occupant, options: unknown): Promise<Occupant> {
    if (seat.type === 'bot' || !game.loadout) return seat;
    const holdings = await callService(this.simulation.kit.config, internal.holdings, {
      userId: seat.userId,
      game: game.id,
    });
    return { ...seat, loadout: game.loadout(holdings, options) };
  }

  private async start(wanted: Header, entries: Entry[]): Promise<void> {
    const { kit } = this.simulation;
    const isNew = await kit.matches.put({ header: wanted, entries }, { heardAt: wanted.createdAt });
    // A repeated request finds the match there already, and only makes sure that the others have heard of it.
    const header = isNew ? wanted : await kit.matches.header(wanted.id);
    if (!header) return;
    await announceStart(kit, header);
    await this.node.open(header.id).catch((error: unknown) => {
      // The match is stored, and some node will take it up.
      if (!isOutage(error)) throw error;
    });
  }
}

function bareHeader({ matchId, daysPerTurn: _, ...request }: MatchRequest): Header {
  return {
    version: LOG_VERSION,
    id: matchId,
    ...request,
    rulesVersion: 1,
    packs: [],
    seed: newSeed(),
    createdAt: Date.now(),
  };
}
