import { Prisma, type Transaction } from '@ludoteca/db';
import { type ArchivedFacts, changeBetween, type MatchFacts } from '@ludoteca/protocol';
import { isAhead, isOutage } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import type { Lobby } from '../lobby';
import { commit } from '../store/change';
import { put } from '../store/events';
import { onAlarm, setAlarm } from './alarms';
import { Batches } from './batches';
import { callPlayers } from './calls';
import { openNextWeek } from './creation';
import { endingOf, missedEndingOf } from './endings';
import { ClubHall } from './hall';
import { spreadNews } from './news';
import { begin, hasEnoughPlayers, moveOn } from './progress';
import { awaitedMatch, conclude, voidMatch } from './results';
import { nextLookAt, reminderTime } from './times';
import type { StoredPairing, StoredTournament } from './tournament';
import { lockTournament, saveChanges } from './tournament-store';
import { playersOf, viewOf } from './views';

/** An event or an alarm is missed only when Redis loses it. */
const REPAIR_EVERY_MS = 60_000;
const OUTAGE_RETRY_MS = 1000;

export type Work = (tournament: StoredTournament, tx: Transaction, addJob: AddJob) => unknown;

export function tournamentFeed(id: bigint): string {
  return `tournament:${id}`;
}

/** Runs tournaments. It keeps nothing in memory, and looks at one only on hearing of its match or at its due time. */
export class Director {
  private readonly hall: ClubHall;
  /** A round's matches start and end in a rush, and one look deals with all that have been heard of. */
  private readonly looks = new Batches((id: bigint) => this.change(id, (...locked) => this.direct(...locked)));
  private readonly settled = new Map<string, ArchivedFacts>();

  constructor(private readonly lobby: Lobby) {
    this.hall = new ClubHall(lobby);
  }

  async run(): Promise<void> {
    const { kit } = this.lobby;
    await onAlarm(kit, (id) => kit.life.detach('direct a tournament', this.look(id)));
    kit.life.every(REPAIR_EVERY_MS, 'repair tournaments', () => this.lookAtAll());
    kit.broadcasts.onReconnect(() => kit.life.detach('repair tournaments', this.lookAtAll()));
  }

  /** A match has started, or has settled. */
  async hear({ id, origin }: MatchFacts, settled?: ArchivedFacts): Promise<void> {
    if (origin.type !== 'tournament' || !origin.id) return;
    if (settled) this.settled.set(id, settled);
    await this.looks.join(BigInt(origin.id)).finally(() => settled && this.settled.delete(id));
  }

  async hearVoided(matchId: string): Promise<void> {
    const where = { matchIds: { has: matchId } };
    const row = await this.lobby.db.pairing.findFirst({ where, select: { tournamentId: true } });
    if (!row) return;
    await this.change(row.tournamentId, (tournament) => {
      const pairing = tournament.pairings.find(({ matchIds }) => matchIds.includes(matchId));
      if (pairing) voidMatch(tournament, pairing, matchId);
    });
  }

  /** The one way to change a tournament: `work` gets it locked, and what follows is drawn, stored and announced. */
  async change(id: bigint, work: Work): Promise<void> {
    const { kit, outbox } = this.lobby;
    const { before, after, hasChanged } = await outbox.transaction(async (tx, addJob) => {
      const after = await lockTournament(tx, id);
      const before = structuredClone(after);
      await this.followRequests(after);
      await work(after, tx, addJob);
      await moveOn(after, this.hall);
      if (after.status !== before.status && before.status !== 'finished') await spreadNews(addJob, after);
      return { before, after, hasChanged: await saveChanges(tx, before, after) };
    });
    await setAlarm(kit, id, nextLookAt(kit.config, after, hasChanged));
    if (!hasChanged) return;
    const players = await playersOf(kit, after.entrants);
    const change = changeBetween(viewOf(kit.config, before, players), viewOf(kit.config, after, players));
    await commit(kit.redis, {
      writes: [put(tournamentFeed(id), { id: change.id, revision: change.revision, change })],
    });
  }

  private async lookAtAll(): Promise<void> {
    const awaitsStart = { status: 'sign-up', startsAt: { not: null } };
    const lacksWinners = { status: 'finished', winnerSeeds: { equals: Prisma.DbNull } };
    const live = await this.lobby.db.tournament.findMany({
      where: { OR: [{ status: 'running' }, awaitsStart, lacksWinners] },
      select: { id: true },
      orderBy: { id: 'desc' },
    });
    for (const { id } of live) if (!this.lobby.kit.life.isStopping) await this.look(id);
  }

  private async look(id: bigint): Promise<void> {
    const { kit } = this.lobby;
    await this.looks.join(id).catch(async (err: unknown) => {
      if (kit.life.isStopping) return;
      if (isOutage(err)) await setAlarm(kit, id, Date.now() + OUTAGE_RETRY_MS);
      else kit.log.error({ err, tournamentId: String(id) }, 'a tournament cannot go on');
    });
  }

  private async direct(tournament: StoredTournament, tx: Transaction, addJob: AddJob): Promise<void> {
    if (tournament.status === 'sign-up') {
      if (!tournament.startsAt || Date.now() < reminderTime(tournament.startsAt)) return;
      if (isAhead(tournament.startsAt)) return spreadNews(addJob, tournament, 'starting');
      await openNextWeek(this.lobby, tx, addJob, tournament);
      if (hasEnoughPlayers(tournament)) begin(tournament);
      else tournament.status = 'cancelled';
    } else if (tournament.status !== 'cancelled') {
      await this.followMatches(tournament);
      await callPlayers(this.lobby, tournament);
    }
  }

  /** This also finds a match that was asked for in a transaction that then failed. */
  private async followRequests({ status, pairings }: StoredTournament): Promise<void> {
    const follow = async (pairing: StoredPairing, matchId: string): Promise<void> => {
      const stage = await this.lobby.starter.stageOf(matchId);
      if (stage === 'exists') {
        const matchIds = [...pairing.matchIds, matchId];
        Object.assign(pairing, { status: 'playing', dueAt: null, nextMatchId: null, matchIds });
      } else if (stage === 'pending') pairing.status = 'starting';
      else if (pairing.status === 'starting') Object.assign(pairing, { status: 'due', dueAt: new Date() });
    };
    if (status !== 'running') return;
    await Promise.all(pairings.map((pairing) => pairing.nextMatchId && follow(pairing, pairing.nextMatchId)));
  }

  private async followMatches(tournament: StoredTournament): Promise<void> {
    const { kit } = this.lobby;
    const awaited = tournament.pairings.flatMap((pairing) => {
      const matchId = awaitedMatch(pairing);
      return matchId ? { pairing, matchId } : [];
    });
    const statuses = await kit.matches.statuses(awaited.map(({ matchId }) => matchId));
    const endings = await Promise.all(
      awaited.map(({ matchId }, at) => {
        const facts = this.settled.get(matchId);
        const isArchived = statuses[at] === 'settled' || statuses[at] === 'unknown';
        return facts ? endingOf(facts) : isArchived && missedEndingOf(kit, matchId);
      }),
    );
    for (const [at, { pairing }] of awaited.entries()) {
      const ending = endings[at];
      if (ending) conclude(tournament, pairing, ending, kit.config.LUDOTECA_TOURNAMENT_REPLAYS);
    }
  }
}
