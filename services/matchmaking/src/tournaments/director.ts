import { newMatchId } from '@ludoteca/match-store';
import type { ArchivedFacts, MatchFacts } from '@ludoteca/protocol';
import { isAhead, isOutage } from '@ludoteca/service-kit';
import type { Config } from '../config';
import type { Lobby } from '../lobby';
import { resumedAt } from '../presence/uptime';
import { heldBy } from '../starts/claims';
import { onAlarm, setAlarm } from './alarms';
import { type Bout, makeDraw } from './draw';
import { endingOf, missedEndingOf } from './endings';
import { conclude, decide, hasForfeitedTooOften, promote, seatOrder, seedsOf } from './progress';
import { changeTournament, type StoredTournament } from './tournament-store';

/** An event or an alarm is missed only when Redis loses it. */
const REPAIR_EVERY_MS = 60_000;
const OUTAGE_RETRY_MS = 1000;

/** When a player who is away forfeits a bout that became due at `dueAt`. */
export function forfeitTime(config: Config, dueAt: number): number {
  return dueAt + (config.LUDOTECA_TOURNAMENT_BREAK_SECONDS + config.LUDOTECA_TOURNAMENT_NO_SHOW_SECONDS) * 1000;
}

/** Closes the sign-up, seeds the players by rating, and makes the draw. */
export function begin(tournament: StoredTournament): void {
  const { entrants, format } = tournament;
  entrants
    .toSorted((a, b) => b.skill - a.skill)
    .forEach((entrant, index) => {
      entrant.seed = index + 1;
    });
  Object.assign(tournament, { status: 'running', startsAt: new Date(), draw: makeDraw(format, entrants.length) });
  moveOn(tournament);
}

/** Draws every conclusion that needs no look at the world outside. */
export function moveOn(tournament: StoredTournament): void {
  const bouts = tournament.draw?.bouts;
  if (!bouts || tournament.status !== 'running') return;
  const withdrawn = new Set<number>();
  for (const entrant of tournament.entrants) {
    entrant.withdrawn ||= hasForfeitedTooOften(bouts, entrant.seed ?? 0);
    if (entrant.withdrawn) withdrawn.add(entrant.seed ?? 0);
  }
  promote(bouts, tournament.format, withdrawn, makeDue);
  if (bouts.every(({ result }) => result)) tournament.status = 'finished';
}

function makeDue(bout: Bout): void {
  Object.assign(bout, { status: 'due', dueAt: Date.now(), nextMatchId: newMatchId() } satisfies Partial<Bout>);
}

/** Runs tournaments. It keeps nothing in memory, and looks at one only on hearing of its match or at its due time. */
export class Director {
  constructor(private readonly lobby: Lobby) {}

  async run(): Promise<void> {
    const { kit } = this.lobby;
    await onAlarm(kit, (id) => kit.life.detach('direct a tournament', this.look(id)));
    kit.life.every(REPAIR_EVERY_MS, 'repair tournaments', () => this.lookAtAll());
    kit.broadcasts.onReconnect(() => kit.life.detach('repair tournaments', this.lookAtAll()));
  }

  /** A match has started, or has settled. */
  async hear({ origin }: MatchFacts, settled?: ArchivedFacts): Promise<void> {
    if (origin.type !== 'tournament' || !origin.id) return;
    await changeTournament(this.lobby, BigInt(origin.id), (tournament) => this.direct(tournament, settled));
  }

  private async lookAtAll(): Promise<void> {
    const live = await this.lobby.db.tournament.findMany({
      where: { OR: [{ status: 'running' }, { status: 'sign-up', startsAt: { not: null } }] },
      select: { id: true },
    });
    for (const { id } of live) await this.look(id);
  }

  private async look(id: bigint): Promise<void> {
    const { kit } = this.lobby;
    await changeTournament(this.lobby, id, (tournament) => this.direct(tournament)).catch(async (err: unknown) => {
      if (isOutage(err)) await setAlarm(kit, id, Date.now() + OUTAGE_RETRY_MS);
      else kit.log.error({ err, tournamentId: String(id) }, 'a tournament cannot go on');
    });
  }

  private async direct(tournament: StoredTournament, settled?: ArchivedFacts): Promise<void> {
    if (tournament.status === 'sign-up') {
      if (!tournament.startsAt || isAhead(tournament.startsAt)) return;
      if (tournament.entrants.length < 2) tournament.status = 'cancelled';
      else begin(tournament);
    } else if (tournament.status === 'running') {
      for (const bout of tournament.draw?.bouts ?? []) {
        if (bout.nextMatchId) await this.followRequest(bout, bout.nextMatchId);
        if (bout.status === 'playing') await this.followMatch(tournament, bout, settled);
        if (bout.status === 'due') await this.callPlayers(tournament, bout);
      }
      moveOn(tournament);
    }
  }

  /** This also finds a match that was asked for in a transaction that then failed. */
  private async followRequest(bout: Bout, matchId: string): Promise<void> {
    const stage = await this.lobby.starter.stageOf(matchId);
    if (stage === 'exists') {
      Object.assign(bout, { status: 'playing', dueAt: null, nextMatchId: null, matchIds: [...bout.matchIds, matchId] });
    } else if (stage === 'pending') bout.status = 'starting';
    else if (bout.status === 'starting') Object.assign(bout, { status: 'due', dueAt: Date.now() });
  }

  private async followMatch({ format }: StoredTournament, bout: Bout, settled?: ArchivedFacts): Promise<void> {
    const { kit } = this.lobby;
    const rules = { format, replays: kit.config.LUDOTECA_TOURNAMENT_REPLAYS };
    const matchId = bout.matchIds.at(-1) ?? '';
    if (settled?.match.id === matchId) return conclude(bout, endingOf(settled), rules);
    const [status] = await kit.matches.statuses([matchId]);
    if (status === 'settled' || status === 'unknown') conclude(bout, await missedEndingOf(kit, matchId), rules);
  }

  private async callPlayers(tournament: StoredTournament, bout: Bout): Promise<void> {
    const { kit, presence } = this.lobby;
    // Nobody forfeits for time in which the club was down.
    bout.dueAt = Math.min(Math.max(bout.dueAt ?? 0, await resumedAt(kit.redis)), Date.now());
    if (Date.now() < bout.dueAt + kit.config.LUDOTECA_TOURNAMENT_BREAK_SECONDS * 1000) return;
    const { maintenance, disabledGames } = await kit.switches.get();
    if (maintenance || disabledGames.includes(tournament.game)) {
      bout.dueAt = Date.now();
      return;
    }
    const userAt = (seed: number | null): string => tournament.entrants.find((one) => one.seed === seed)?.userId ?? '';
    const users = seatOrder(bout, tournament.format, bout.matchIds.length).map(userAt);
    const present = await presence.presentAmong(users);
    if (present.length === 2 && (await this.startMatch(tournament, bout, users))) return;
    if (Date.now() < forfeitTime(kit.config, bout.dueAt)) return;

    const matchIds = await heldBy(kit, present);
    const available = present.filter((_, index) => matchIds[index] === null);
    if (available.length < 2)
      decide(bout, seedsOf(bout).find((seed) => available.includes(userAt(seed))) ?? null, 'forfeit');
  }

  private async startMatch({ id, game, mode, rated }: StoredTournament, bout: Bout, users: string[]): Promise<boolean> {
    const { games, starter } = this.lobby;
    if (!bout.nextMatchId) throw new Error('A bout that is due has no match id.');
    const verdict = await starter.start(
      {
        matchId: bout.nextMatchId,
        game,
        mode,
        rated,
        visibility: 'public',
        origin: { type: 'tournament', id: String(id) },
        options: games.duel(game, mode).options,
        seats: users.map((userId) => ({ type: 'user', userId })),
      },
      { writes: [] },
    );
    if (verdict.type === 'done') bout.status = 'starting';
    return verdict.type === 'done';
  }
}
