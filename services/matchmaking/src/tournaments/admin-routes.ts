import { api, Problem } from '@ludoteca/protocol';
import { type App, auditRecord, type Caller, notFound, serve } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import type { Lobby } from '../lobby';
import { rowId } from '../store/rows';
import { oneLine } from '../text';
import { setAlarm } from './alarms';
import { begin } from './director';
import { ensureSignUp, withdraw } from './entries';
import { changeTournament } from './tournament-store';

export function serveTournamentAdmin(app: App, lobby: Lobby): void {
  const { kit, games, outbox } = lobby;

  serve(app, api.adminTournaments.create, async ({ caller, body: { reason, ...body } }) => {
    const { LUDOTECA_KNOCKOUT_PLAYERS, LUDOTECA_ROUND_ROBIN_PLAYERS } = kit.config;
    const most = body.format === 'knockout' ? LUDOTECA_KNOCKOUT_PLAYERS : LUDOTECA_ROUND_ROBIN_PLAYERS;
    const mode = games.duel(body.game, body.mode);
    const startsAt = body.startsAt === null ? null : new Date(body.startsAt);
    const name = oneLine(body.name);
    if (name === '') throw new Problem(400, 'invalid-request', 'name: write one that can be seen.');
    if (body.maxPlayers > most)
      throw new Problem(422, 'too-many-players', `This format takes at most ${most} players.`);
    if (body.rated && !mode.rated) throw new Problem(422, 'not-ratable', 'This mode is never rated.');
    if (startsAt && startsAt.getTime() <= Date.now()) throw new Problem(422, 'start-passed', 'Choose a time to come.');
    const { id } = await outbox.transaction(async (tx, addJob) => {
      const tournament = await tx.tournament.create({ data: { ...body, name, startsAt } });
      await audit(addJob, caller, 'create', tournament, { reason });
      return tournament;
    });
    await setAlarm(kit, id, startsAt?.getTime() ?? null);
    return { id: String(id) };
  });

  serve(app, api.adminTournaments.start, ({ caller, params, body }) =>
    changeTournament(lobby, rowId(params.id, 'tournament'), async (tournament, _, addJob) => {
      ensureSignUp(tournament);
      if (tournament.entrants.length < 2) throw new Problem(409, 'too-few-players', 'A tournament needs two players.');
      begin(tournament);
      await audit(addJob, caller, 'start', tournament, body);
    }),
  );

  serve(app, api.adminTournaments.cancel, ({ caller, params, body }) =>
    changeTournament(lobby, rowId(params.id, 'tournament'), async (tournament, _, addJob) => {
      if (tournament.status === 'finished' || tournament.status === 'cancelled') {
        throw new Problem(409, 'tournament-over', 'This tournament has ended.');
      }
      tournament.status = 'cancelled';
      await audit(addJob, caller, 'cancel', tournament, body);
    }),
  );

  serve(app, api.adminTournaments.removePlayer, ({ caller, params, body }) =>
    changeTournament(lobby, rowId(params.id, 'tournament'), async (tournament, tx, addJob) => {
      if (!(await withdraw(tournament, tx, body.userId))) throw notFound('entrant');
      await audit(addJob, caller, 'remove-player', tournament, body);
    }),
  );
}

function audit(
  addJob: AddJob,
  actor: Caller,
  verb: string,
  { id, name }: { id: bigint; name: string },
  { reason = null, ...details }: { reason?: string | null; userId?: string } = {},
): Promise<void> {
  const target = { type: 'tournament', id: String(id) };
  return addJob(
    'audit.recorded',
    auditRecord(actor, { action: `tournament.${verb}`, target, reason, details: { name, ...details } }),
  );
}
