import type { QueueMode } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import type { api, DailyTicket, QueueStatus, ReplyOf } from '@ludoteca/protocol';
import { type Caller, isPlayStopped, isShutOut, mayMeet, notify } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { drawLots } from '../starts/lots';
import { commit, STALE, untilFresh } from '../store/change';
import { LONG_WAIT_MS } from '../store/keeper';
import { keys } from '../store/keys';
import { ending, readDailyTicket, readDailyTickets, type StoredDailyTicket, storing, viewOf } from './daily-tickets';
import { policyOf, unlessBlocked } from './matcher';
import { type Candidate, formGroups } from './pairing';
import { ratingOf } from './ratings';
import { byQueue } from './tickets';

type Wish = Pick<StoredDailyTicket, 'game' | 'mode' | 'daysPerTurn' | 'botAccounts'>;

/** A new ticket brings on a pass at once. These are for gaps that have widened, and tickets that have lapsed. */
const PASS_EVERY_MS = 5000;

/** The queues over days: one for each game and pace, where nobody need be present or free. */
export class DailyQueue {
  constructor(private readonly lobby: Lobby) {
    lobby.keeper.revive('ticket', (text) => storing(JSON.parse(text), null));
    lobby.kit.life.every(PASS_EVERY_MS, 'match daily tickets', () => this.pass());
  }

  /** Joining again begins the wait afresh, on the new terms. */
  async join({ id: userId }: Caller, wish: Wish): Promise<QueueStatus> {
    const { kit, keeper, starter } = this.lobby;
    const { game, mode, botAccounts } = wish;
    await kit.switches.ensurePlayable(game);
    const ticket = { ...wish, userId, since: Date.now(), ...(await ratingOf(kit, userId, game, mode)) };
    await untilFresh(async () => {
      const held = await readDailyTicket(kit.redis, userId, game);
      return (await commit(kit.redis, storing(ticket, held))).type === 'done' || STALE;
    });
    const queue = (await readDailyTickets(kit.redis)).filter((other) => queueOf(other) === queueOf(ticket));
    const matchId = (await this.passOver(queue)).get(userId);
    await keeper.catchUp();
    if (matchId && (await starter.whenStarted(matchId))) return { status: 'matched', matchId };
    return {
      status: 'waiting',
      game,
      mode,
      waitedMs: 0,
      queuing: queue.length,
      botOfferInMs: LONG_WAIT_MS,
      botAccounts,
    };
  }

  async ticketsOf(userId: string): Promise<DailyTicket[]> {
    return (await readDailyTickets(this.lobby.kit.redis)).filter((ticket) => ticket.userId === userId).map(viewOf);
  }

  /** The queues in which a person is waiting whom the caller may meet. */
  async wantedBesides(caller: Caller): Promise<ReplyOf<typeof api.queue.daily>['wanted']> {
    const { redis, signIns } = this.lobby.kit;
    const others = (await readDailyTickets(redis)).filter(({ userId }) => userId !== caller.id);
    const cards = await signIns.cards(others.map(({ userId }) => userId));
    const company = others.filter(({ userId }) => {
      const card = cards.get(userId);
      return card && !card.bot && mayMeet(caller, card);
    });
    return byQueue(company, queueOf).map(([{ game, daysPerTurn }]) => ({ game, daysPerTurn }));
  }

  /** Without a game, it ends all the user's tickets. */
  async leave(userId: string, game?: string): Promise<void> {
    const { kit, keeper } = this.lobby;
    const tickets = await readDailyTickets(kit.redis);
    const own = tickets.filter((ticket) => ticket.userId === userId && ticket.game === (game ?? ticket.game));
    await this.end(own);
    if (own.length > 0) await keeper.catchUp();
  }

  private async pass(): Promise<void> {
    for (const queue of byQueue(await readDailyTickets(this.lobby.kit.redis), queueOf)) await this.passOver(queue);
  }

  /** Gives the new matches' ids, by player. */
  private async passOver(tickets: readonly StoredDailyTicket[]): Promise<Map<string, string>> {
    const { kit, games } = this.lobby;
    const seated = new Map<string, string>();
    const [first] = tickets;
    const mode = first && games.findMode(first.game, first.mode);
    const lapsed = tickets.filter(({ since }) => !mode || Date.now() - since > LONG_WAIT_MS);
    await Promise.all(lapsed.map((ticket) => this.lapse(ticket)));
    if (!mode || !(await this.isOpen(first.game))) return seated;
    const candidates = await this.candidatesAmong(tickets.filter((ticket) => !lapsed.includes(ticket)));
    for (const group of formGroups(candidates, mode.seats, policyOf(kit.config), Date.now())) {
      const chosen = group.map(({ ticket }) => ticket);
      const matchId = await this.seat(first, mode, chosen).catch(unlessBlocked);
      if (matchId) for (const { userId } of group) seated.set(userId, matchId);
    }
    return seated;
  }

  /** Tickets sit out maintenance, a game that is switched off, and the moment after a restore when no block is known. */
  private async isOpen(game: string): Promise<boolean> {
    const { redis, switches } = this.lobby.kit;
    return (await switches.isPlayable(game)) && (await redis.exists(keys.ignoresComplete)) === 1;
  }

  private async candidatesAmong(
    tickets: readonly StoredDailyTicket[],
  ): Promise<(Candidate & { ticket: StoredDailyTicket })[]> {
    const { kit, ignores } = this.lobby;
    const userIds = tickets.map(({ userId }) => userId);
    const [cards, blocksOf] = await Promise.all([kit.signIns.cards(userIds), ignores.blocksOf(userIds)]);
    const candidates = tickets.map(async (ticket) => {
      const card = cards.get(ticket.userId);
      if (!card || isPlayStopped(card) || (await isShutOut(kit, card))) return [];
      const company = { isBotAccount: card.bot, meetsBotAccounts: card.bot || ticket.botAccounts };
      return { ...ticket, ...company, ticket, card, blocked: blocksOf(card.id), lastOpponents: [] };
    });
    return (await Promise.all(candidates)).flat();
  }

  private async seat({ game, daysPerTurn }: Wish, mode: QueueMode, group: StoredDailyTicket[]): Promise<string | null> {
    const matchId = newMatchId();
    const verdict = await this.lobby.starter.start(
      {
        matchId,
        game,
        mode: mode.id,
        rated: mode.rated,
        visibility: 'public',
        origin: { type: 'queue' },
        options: mode.options,
        daysPerTurn,
        seats: drawLots(group).map(({ userId }) => ({ type: 'user', userId })),
      },
      ending(group),
    );
    return verdict.type === 'done' ? matchId : null;
  }

  private async lapse(ticket: StoredDailyTicket): Promise<void> {
    const { kit } = this.lobby;
    const { userId, game, since } = ticket;
    const verdict = await commit(kit.redis, ending([ticket]));
    if (verdict.type === 'done') notify(kit, [userId], `ticket:${game}:${since}`, { type: 'ticket-lapsed', game });
  }

  private async end(tickets: readonly StoredDailyTicket[]): Promise<void> {
    await Promise.all(tickets.map((ticket) => commit(this.lobby.kit.redis, ending([ticket]))));
  }
}

function queueOf({ game, daysPerTurn }: Wish): string {
  return `${game}/${daysPerTurn}`;
}
