import { api, internal, Problem } from '@ludoteca/protocol';
import { type App, auditRecord, type Caller, callService, maySee, notFound, serve } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import type { Lobby } from '../lobby';
import { limitRequests } from '../players';
import { rowId } from '../store/rows';
import { ensureEntersOthers, ensureFitToShow, ensureOrganiser, ensureSeen, isBanned, isStaff } from './access';
import { setAlarm } from './alarms';
import {
  ensureRunning,
  pairingAt,
  replayPairing,
  setLength,
  setResult,
  tournamentOver,
  unpairRound,
} from './corrections';
import { openNextWeek, openTournament, planTournament } from './creation';
import type { Director, Work } from './director';
import {
  candidateOf,
  changeEntry,
  comeBack,
  ensureEntrant,
  enter,
  entrantOf,
  signUpClosed,
  walkIn,
  withdraw,
} from './entries';
import { begin, finish, hasEnoughPlayers, setPaused } from './progress';
import { nextLookAt } from './times';
import { isOver, type TournamentHead } from './tournament';
import { readHead } from './tournament-store';

/** What a route was asked, which goes into the audit log. */
interface Call {
  caller: Caller;
  params: { id: string };
  body?: unknown;
  query?: unknown;
}

export function serveTournamentAdmin(app: App, lobby: Lobby, director: Director): void {
  const { kit, db, outbox } = lobby;
  const desk = api.adminTournaments;

  async function headFor({ caller, params }: Call): Promise<TournamentHead> {
    const head = await readHead(db, rowId(params.id, 'tournament'));
    ensureSeen(caller, head);
    ensureOrganiser(caller, head);
    return head;
  }

  async function atDesk(call: Call, verb: string, work: Work): Promise<void> {
    const { id: _, ...params } = call.params;
    if (!isStaff(call.caller)) await limitRequests(kit, call.caller.id);
    await director.change((await headFor(call)).id, async (tournament, tx, addJob) => {
      await work(tournament, tx, addJob);
      await audit(addJob, call.caller, verb, tournament, { ...params, ...Object(call.body), ...Object(call.query) });
    });
  }

  serve(app, desk.create, async ({ caller, body: { reason, ...request } }) => {
    if (!isStaff(caller)) await limitRequests(kit, caller.id);
    const data = await planTournament(lobby, caller, request);
    const created = await outbox.transaction(async (tx, addJob) => {
      const tournament = await openTournament(tx, addJob, data);
      await audit(addJob, caller, 'create', tournament, { reason });
      return tournament;
    });
    await setAlarm(kit, created.id, nextLookAt(kit.config, { ...created, pairings: [] }, true));
    return { id: String(created.id) };
  });

  serve(app, desk.start, (call) =>
    atDesk(call, 'start', async (tournament, tx, addJob) => {
      if (tournament.status !== 'sign-up') throw signUpClosed();
      if (!hasEnoughPlayers(tournament)) throw new Problem(409, 'too-few-players', 'A tournament needs two players.');
      await openNextWeek(lobby, tx, addJob, tournament);
      begin(tournament);
    }),
  );

  serve(app, desk.setPaused, (call) =>
    atDesk(call, call.body.paused ? 'pause' : 'resume', (tournament) => {
      ensureRunning(tournament);
      setPaused(tournament, call.body.paused);
    }),
  );

  serve(app, desk.setLength, (call) => atDesk(call, 'set-length', (tournament) => setLength(tournament, call.body)));

  serve(app, desk.finish, (call) =>
    atDesk(call, 'finish', (tournament) => {
      ensureRunning(tournament);
      finish(tournament, 'organiser');
    }),
  );

  serve(app, desk.cancel, (call) =>
    atDesk(call, 'cancel', (tournament) => {
      if (isOver(tournament)) throw tournamentOver();
      Object.assign(tournament, { status: 'cancelled', pausedAt: null, endsAt: null });
    }),
  );

  serve(app, desk.enterPlayer, async (call) => {
    const { caller } = call;
    const { userId } = call.params;
    const head = await headFor(call);
    const card = (await kit.signIns.cards([userId])).get(userId);
    if (!(card && maySee(caller, card)) && !entrantOf(head, userId)) throw notFound('player');
    if (!entrantOf(head, userId)?.removed && userId !== caller.id) ensureEntersOthers(caller, head);
    if (card && isBanned(card)) throw new Problem(403, 'player-banned', 'This player is banned.');
    const candidates = card ? [await candidateOf(lobby, head, card, call.body.groupId)] : [];
    await atDesk(call, 'enter-player', async (tournament, tx) => {
      const earlier = entrantOf(tournament, userId);
      if (earlier?.removed) {
        earlier.removed = false;
        return;
      }
      if (userId !== caller.id) ensureEntersOthers(caller, tournament);
      await enter(lobby, tx, tournament, candidates);
      comeBack(ensureEntrant(tournament, userId));
    });
  });

  serve(app, desk.enterGroup, async (call) => {
    const { groupId } = call.body;
    const head = await headFor(call);
    ensureOrganiser(call.caller, { groupIds: [groupId] });
    ensureEntersOthers(call.caller, head);
    const { members } = await callService(kit.config, internal.group, { id: groupId });
    const userIds = members.flatMap(({ userId, role }) => (role === 'member' ? userId : []));
    const cards = [...(await kit.signIns.cards(userIds)).values()].filter(
      (card) => maySee(call.caller, card) && !isBanned(card),
    );
    if (cards.length > head.maxPlayers) throw new Problem(409, 'tournament-full', 'This group has too many members.');
    const candidates = await Promise.all(cards.map((card) => candidateOf(lobby, head, card, groupId)));
    await atDesk(call, 'enter-group', (tournament, tx) => enter(lobby, tx, tournament, candidates));
  });

  serve(app, desk.enterWalkIn, async (call) => {
    let userId = '';
    await atDesk({ ...call, body: { reason: call.body.reason } }, 'enter-player', async (tournament, tx) => {
      const candidate = walkIn(tournament, call.body);
      await ensureFitToShow(kit, call.caller, candidate.walkInName);
      userId = candidate.userId;
      return enter(lobby, tx, tournament, [candidate]);
    });
    return { userId };
  });

  serve(app, desk.changeEntry, (call) =>
    atDesk(call, 'change-entry', (tournament) => {
      const { caller, params, body } = call;
      if (body.paused === false && params.userId !== caller.id) ensureEntersOthers(caller, tournament);
      changeEntry(tournament, ensureEntrant(tournament, params.userId), body, 'organiser');
    }),
  );

  serve(app, desk.withdrawPlayer, (call) =>
    atDesk(call, 'withdraw-player', (tournament) => {
      if (isOver(tournament)) throw tournamentOver();
      withdraw(tournament, ensureEntrant(tournament, call.params.userId));
    }),
  );

  serve(app, desk.removePlayer, (call) =>
    atDesk(call, 'remove-player', (tournament) => {
      const entrant = ensureEntrant(tournament, call.body.userId);
      if (tournament.status === 'sign-up') withdraw(tournament, entrant);
      else entrant.removed = true;
    }),
  );

  serve(app, desk.setResult, (call) =>
    atDesk(call, 'set-result', (tournament) => {
      const pairing = pairingAt(tournament, call.params.number);
      const isFirstFromBoard = tournament.overTheBoard && (!pairing.reason || pairing.reason === 'unfinished');
      if (!call.body.reason && !isFirstFromBoard)
        throw new Problem(422, 'reason-needed', 'Say why you are setting this result.');
      setResult(tournament, pairing, call.body);
    }),
  );

  serve(app, desk.replay, (call) =>
    atDesk(call, 'replay', (tournament) => replayPairing(tournament, pairingAt(tournament, call.params.number))),
  );

  serve(app, desk.pairAgain, (call) => atDesk(call, 'pair-again', unpairRound));
}

function audit(
  addJob: AddJob,
  actor: Caller,
  verb: string,
  { id, name }: { id: bigint; name: string },
  { reason = null, ...details }: { reason?: string | null },
): Promise<void> {
  const target = { type: 'tournament', id: String(id) };
  return addJob(
    'audit.recorded',
    auditRecord(actor, { action: `tournament.${verb}`, target, reason, details: { name, ...details } }),
  );
}
