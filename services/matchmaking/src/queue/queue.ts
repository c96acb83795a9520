import { newMatchId } from '@ludoteca/match-store';
import { type api, type LobbySummary, Problem, type QueueStatus } from '@ludoteca/protocol';
import { type Caller, luaScript } from '@ludoteca/service-kit';
import type * as z from 'zod';
import type { Lobby } from '../lobby';
import { busyProblem, type Claim, commitIfFree, release } from '../starts/claims';
import { drawLots } from '../starts/lots';
import type { PendingStart } from '../starts/starter';
import { fieldIs, STALE, untilFresh } from '../store/change';
import { tell } from '../store/events';
import { keys } from '../store/keys';
import { Matcher } from './matcher';
import { ratingOf } from './ratings';
import { endTicket, parseTicket, readTicket, stillHeld, type Ticket } from './tickets';

type Wish = z.output<typeof api.queue.join.body>;
type Text = string | null;

/** One read, so that a player who is between a ticket and a match never seems idle. */
const readPlace = luaScript<[ticket: Text, claim: Text, pending: Text]>(`
  local claim = redis.call('HGET', '${keys.claims}', ARGV[1])
  local matchId = claim and cjson.decode(claim).matchId
  return {
    redis.call('HGET', '${keys.tickets}', ARGV[1]),
    claim,
    matchId and redis.call('HGET', '${keys.pending}', matchId),
  }
`);

/** What a player can do with the queue. */
export class Queue {
  private readonly matcher: Matcher;

  constructor(private readonly lobby: Lobby) {
    this.matcher = new Matcher(lobby);
    this.matcher.run();
  }

  get sizes(): LobbySummary['queues'] {
    return this.matcher.sizes;
  }

  /** Joining the same queue again keeps the time already waited. */
  async join({ id: userId, tokenHash, bot, pupil }: Caller, { game, mode, botAccounts }: Wish): Promise<QueueStatus> {
    const { kit } = this.lobby;
    await kit.switches.ensurePlayable(game);
    const opponents = await kit.redis.get(keys.lastOpponents(userId));
    const rating = await ratingOf(kit, userId, game, mode);
    const company = { isBotAccount: bot, meetsBotAccounts: bot || botAccounts };
    const ticket = await untilFresh(async () => {
      const held = await readTicket(kit.redis, userId);
      const since = held?.game === game && held.mode === mode ? held.since : Date.now();
      const lastOpponents = opponents ? opponents.split(' ') : [];
      const ticket: Ticket = {
        userId,
        tokenHash,
        game,
        mode,
        since,
        lastOpponents,
        ...rating,
        ...company,
        isPupil: pupil && true,
      };
      const verdict = await commitIfFree(kit, {
        guards: [fieldIs(keys.tickets, userId, held?.text ?? null)],
        free: [userId],
        writes: [
          ['HSET', keys.tickets, userId, JSON.stringify(ticket)],
          ['HDEL', keys.claims, userId],
          tell(userId, { type: 'queue' }),
        ],
      });
      if (verdict.type === 'busy') throw busyProblem(userId, userId);
      return verdict.type === 'done' ? ticket : STALE;
    });
    kit.life.detach('match tickets', this.matcher.pass());
    return this.waiting(ticket);
  }

  async leave(userId: string): Promise<void> {
    const { kit, starter } = this.lobby;
    await endTicket(kit.redis, userId);
    await release(
      kit,
      userId,
      async ({ binding, matchId }) => !binding && (await starter.stageOf(matchId)) === 'exists',
    );
  }

  async status(userId: string): Promise<QueueStatus> {
    const { redis, matches } = this.lobby.kit;
    const [ticket, claimText, pending] = await readPlace(redis, userId);
    if (ticket) return this.waiting(parseTicket(ticket));
    const claim: Claim | null = JSON.parse(claimText ?? 'null');
    const [record] = await matches.records([claim?.matchId ?? '']);
    const isMatched = record?.status === 'active' && (claim?.queued || record.held.includes(userId));
    if (claim && isMatched) return { status: 'matched', matchId: claim.matchId };
    if (record?.status !== 'unknown' || !pending || !claim?.queued) return { status: 'idle' };
    const { request, requestedAt }: PendingStart = JSON.parse(pending);
    return this.waiting({ game: request.game, mode: request.mode ?? '', since: requestedAt });
  }

  /** Swaps the ticket for a match in one step, so that the player cannot get a person and a bot at once. */
  async playBot(userId: string): Promise<string | null> {
    const { kit, games, starter } = this.lobby;
    const matchId = newMatchId();
    await untilFresh(async () => {
      const ticket = await readTicket(kit.redis, userId);
      if (!ticket) throw new Problem(409, 'not-queuing', 'You are not in a queue. You may have just been matched.');
      const mode = games.mode(ticket.game, ticket.mode);
      const bot = { type: 'bot', bot: games.get(ticket.game).defaultBot } as const;
      const verdict = await starter.start(
        {
          matchId,
          game: ticket.game,
          mode: mode.id,
          rated: false,
          visibility: 'private',
          origin: { type: 'queue' },
          options: mode.options,
          seats: drawLots([{ type: 'user', userId }, ...Array.from({ length: mode.seats.max - 1 }, () => bot)]),
        },
        { guards: [stillHeld(ticket)], writes: [] },
      );
      if (verdict.type === 'busy') throw busyProblem(userId, userId);
      return verdict.type === 'done' || STALE;
    });
    return starter.whenStarted(matchId);
  }

  private waiting(ticket: Pick<Ticket, 'game' | 'mode' | 'since'> & Partial<Ticket>): QueueStatus {
    const { game, mode, since, meetsBotAccounts: botAccounts = false } = ticket;
    const waitedMs = Math.max(0, Date.now() - since);
    const queuing = this.sizes.find((queue) => queue.game === game && queue.mode === mode)?.waiting ?? 1;
    const botOfferInMs = Math.max(0, this.lobby.kit.config.LUDOTECA_QUEUE_BOT_OFFER_SECONDS * 1000 - waitedMs);
    return { status: 'waiting', game, mode, waitedMs, queuing, botOfferInMs, botAccounts };
  }
}
