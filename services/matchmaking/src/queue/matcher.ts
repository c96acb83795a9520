import type { QueueMode } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { type LobbySummary, Problem } from '@ludoteca/protocol';
import { isShutOut } from '@ludoteca/service-kit';
import type { Config } from '../config';
import type { Lobby } from '../lobby';
import type { Absence } from '../presence/presence';
import { drawLots } from '../starts/lots';
import { BUSY, IDLE, sweeper } from '../store/sweeper';
import { formGroups, type Policy } from './pairing';
import { byQueue, endTicket, type HeldTicket, readTickets, stillHeld } from './tickets';
import { recordWait } from './waits';

/** A new ticket brings on a pass at once. These are for gaps that have widened, and for another copy's leftovers. */
export const PASS_EVERY_MS = 250;
/** Matches started at a time, so that a rush does not hold up other work. */
const BATCH = 100;
/** A phone closes its sockets while its owner answers a message in another app. */
export const PLACE_KEPT_MS = 3 * 60 * 1000;

export function policyOf(config: Config): Policy {
  return {
    gap: config.LUDOTECA_QUEUE_GAP,
    gapPerSecond: config.LUDOTECA_QUEUE_GAP_PER_SECOND,
    shortStartMs: config.LUDOTECA_QUEUE_SHORT_START_SECONDS * 1000,
  };
}

/** Turns tickets into matches. Every copy of the service runs one, and the first to claim a group has it. */
export class Matcher {
  /** As of the last pass. */
  sizes: LobbySummary['queues'] = [];
  private passing: Promise<void> | undefined;
  private isPassWanted = false;
  private hasTickets = false;

  constructor(private readonly lobby: Lobby) {}

  run(): void {
    sweeper(this.lobby.kit, PASS_EVERY_MS, 'match tickets', async () => {
      await this.pass();
      return this.hasTickets ? BUSY : IDLE;
    });
  }

  /** Calls that come during a pass share the next one. */
  pass(): Promise<void> {
    this.isPassWanted = true;
    this.passing ??= this.passWhileWanted().finally(() => {
      this.passing = undefined;
    });
    return this.passing;
  }

  private async passWhileWanted(): Promise<void> {
    while (this.isPassWanted && !this.lobby.kit.life.isStopping) {
      this.isPassWanted = false;
      const queues = byQueue(await readTickets(this.lobby.kit.redis));
      this.hasTickets = queues.length > 0;
      const sizes = await Promise.all(
        queues.map(async (tickets) => {
          const [{ game, mode }] = tickets;
          const left = await this.passOver(game, mode, tickets);
          const botAccounts = left.filter(({ isBotAccount }) => isBotAccount).length;
          return { game, mode, waiting: left.length, ...(botAccounts > 0 && { botAccounts }) };
        }),
      );
      this.sizes = sizes.filter(({ waiting }) => waiting > 0);
    }
  }

  /** Gives those who are left waiting. */
  private async passOver(game: string, modeId: string, tickets: readonly HeldTicket[]): Promise<HeldTicket[]> {
    const { kit, games, ignores } = this.lobby;
    const mode = games.findMode(game, modeId);
    if (!mode || !(await kit.switches.isPlayable(game))) {
      await this.end(tickets);
      return [];
    }
    const present = await this.withoutAbsentees(tickets);
    const userIds = present.map(({ userId }) => userId);
    const blocksOf = await ignores.blocksOf(userIds);
    const cards = await kit.signIns.cards(present.some(({ isPupil }) => isPupil) ? userIds : []);
    const candidates = present.map((ticket) =>
      Object.assign(ticket, { blocked: blocksOf(ticket.userId), card: cards.get(ticket.userId) }),
    );
    const groups = formGroups(candidates, mode.seats, policyOf(kit.config), Date.now());
    for (let first = 0; first < groups.length; first += BATCH) {
      await Promise.all(
        groups.slice(first, first + BATCH).map((group) => this.seat(game, mode, group).catch(unlessBlocked)),
      );
    }
    const seated = new Set<HeldTicket>(groups.flat());
    return present.filter((ticket) => !seated.has(ticket));
  }

  private async withoutAbsentees(tickets: readonly HeldTicket[]): Promise<HeldTicket[]> {
    const { kit, presence } = this.lobby;
    const limitMs = kit.config.LUDOTECA_ABSENCE_SECONDS * 1000;
    const absenceOf = await presence.absences(tickets.map(({ userId }) => userId));
    const away = tickets.filter(({ userId }) => absenceOf(userId).totalMs > 0);
    const lapsed = await Promise.all(
      away.map(async ({ userId, tokenHash }) => {
        const { countedMs, hasDeparted } = absenceOf(userId);
        // No place is kept for one whose socket closed because they signed out or were banned.
        return hasDeparted ? countedMs > PLACE_KEPT_MS || !(await kit.signIns.caller(tokenHash)) : countedMs > limitMs;
      }),
    );
    await this.end(away.filter((_, at) => lapsed[at]));
    // After a departure or an outage, a ticket is kept for its owner but not matched until they are back.
    const isPresent = ({ totalMs, hasDeparted }: Absence): boolean => !hasDeparted && totalMs <= limitMs;
    return tickets.filter(({ userId }) => isPresent(absenceOf(userId)));
  }

  private async seat(game: string, mode: QueueMode, group: readonly HeldTicket[]): Promise<void> {
    const { kit, starter } = this.lobby;
    const callers = await Promise.all(group.map(({ tokenHash }) => kit.signIns.caller(tokenHash)));
    const shutOut = await Promise.all(callers.map((caller) => !caller || isShutOut(kit, caller)));
    // A ticket is void once its owner is signed out, shut out or stopped, or has become a bot account or a pupil.
    const voided = group.filter(({ isBotAccount, isPupil }, index) => {
      const { bot, pupil } = callers[index] ?? {};
      return shutOut[index] || pupil?.playStopped || (bot && !isBotAccount) || (pupil && !isPupil);
    });
    if (voided.length > 0) return this.end(voided);

    const verdict = await starter.start(
      {
        matchId: newMatchId(),
        game,
        mode: mode.id,
        rated: mode.rated,
        visibility: 'public',
        origin: { type: 'queue' },
        options: mode.options,
        seats: drawLots(group).map(({ userId }) => ({ type: 'user', userId })),
      },
      { guards: group.map(stillHeld), writes: group.map((ticket) => recordWait(ticket, Date.now())) },
    );
    if (verdict.type === 'busy') await this.end(group.filter(({ userId }) => userId === verdict.userId));
  }

  private async end(tickets: readonly HeldTicket[]): Promise<void> {
    await Promise.all(tickets.map((ticket) => endTicket(this.lobby.kit.redis, ticket.userId, ticket)));
  }
}

/** A block that came during the pass leaves the tickets for the next. */
export function unlessBlocked(error: unknown): void {
  if (!(error instanceof Problem && error.code === 'blocked')) throw error;
}
