import { type Header, replayFile, seatsOf, usersOf } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { api, Problem } from '@ludoteca/protocol';
import { type App, auditRecord, isPassive, serve, summariseMatch } from '@ludoteca/service-kit';
import type { Onlooker } from '../hosting/audience';
import { describeMatch } from '../hosting/describe';
import { act, actingSeat, command } from '../hosting/requests';
import { endedLog } from '../node/load-match';
import type { SimulationNode } from '../node/node';
import type { Simulation } from '../simulation';
import type { MatchCreator } from './creator';
import { recapOf } from './recap';

export function serveMatches(app: App, simulation: Simulation, node: SimulationNode, creator: MatchCreator): void {
  const { kit } = simulation;

  serve(app, api.matches.create, async ({ body: { game, options, seats, visibility }, caller }) => {
    const matchId = newMatchId();
    const occupants = seats.map((seat) => (seat.type === 'me' ? ({ type: 'user', userId: caller.id } as const) : seat));
    await creator.createDirect(
      { matchId, game, options, visibility, seats: occupants, mode: null, rated: false, origin: { type: 'direct' } },
      caller.id,
    );
    return { id: matchId };
  });

  serve(app, api.matches.get, async ({ params, query, caller, request }) => {
    const resident = await node.open(params.id);
    const { match } = resident;
    const onlooker = onlookerOf(match.header, caller?.id ?? null, query.seat);
    resident.visit(isPassive(request) ? null : onlooker.userId);
    const described = describeMatch(resident, await summariseMatch(kit, match.header), onlooker);
    const { status, clock } = match.play.standing;
    return status === 'active' ? { ...described, changedAt: new Date(clock.wall).toISOString() } : described;
  });

  serve(app, api.matches.recap, async ({ params, caller }) => ({
    events: await recapOf(simulation, params.id, caller.id),
  }));

  serve(app, api.matches.act, async ({ params, body, caller }) => ({
    seq: await act(await node.open(params.matchId), caller.id, body),
  }));

  serve(app, api.matches.command, async ({ params, body, caller }) => ({
    seq: await command(await node.open(params.matchId), caller.id, body),
  }));

  serve(app, api.matches.replay, async ({ params: { id }, reply }) => {
    // Asked first, because a live match may be another node's.
    const [status] = await kit.matches.statuses([id]);
    const standing = status === 'active' ? undefined : (await node.open(id)).match.play.standing;
    if (!standing || standing.status === 'active')
      throw new Problem(409, 'match-live', 'The log is secret until the match ends.');
    const file = replayFile(await endedLog(simulation, id), standing);
    reply.header('content-disposition', `attachment; filename="ludoteca-${id}.json"`);
    return { ...file, packs: await packsOf(simulation, file.header) };
  });

  serve(app, api.adminMatches.abort, async ({ params: { id }, body: { reason }, caller }) => {
    const { match } = await node.open(id, 'to-end');
    await match.abort('staff');
    const details = { game: match.header.game, userIds: usersOf(match.header) };
    await kit.jobs.publish(
      'audit.recorded',
      auditRecord(caller, { action: 'match.abort', target: { type: 'match', id }, reason, details }),
    );
  });
}

export function onlookerOf(header: Header, userId: string | null, wantedSeat: number | undefined): Onlooker {
  const seats = seatsOf(header, userId);
  return { userId, seats, chosenSeat: wantedSeat === undefined ? null : actingSeat(seats, wantedSeat) };
}

async function packsOf({ packs }: Simulation, header: Header): Promise<Record<string, string> | undefined> {
  if (header.packs.length === 0) return undefined;
  const read = packs.reader(header.game);
  return Object.fromEntries(
    await Promise.all(header.packs.map(async (ref) => [ref.hash, Buffer.from(await read(ref)).toString('base64')])),
  );
}
