import type { Tournament } from '@ludoteca/protocol';
import { notFound, type UserCard } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { ensureSeen } from './access';
import { Batches } from './batches';
import { readTournament } from './tournament-store';
import { playersOf, viewOf } from './views';

/** A change of name is no change to a tournament, so it may take this long to show. */
const KEPT_MS = 2000;

interface Reading {
  view: Tournament;
  json: string;
}

/** Builds each revision of a tournament once, however many are watching it. */
export class Reader {
  private readonly kept = new Map<bigint, Reading>();
  private readonly batches = new Batches((id: bigint) => this.load(id));

  constructor(private readonly lobby: Lobby) {}

  async read(id: bigint, viewer: UserCard | null): Promise<Reading> {
    const reading = await this.batches.join(id);
    ensureSeen(viewer, { groupIds: reading.view.groups.map((group) => group.id) });
    return reading;
  }

  private async load(id: bigint): Promise<Reading> {
    const { kit, db } = this.lobby;
    const row = await db.tournament.findUnique({ where: { id }, select: { revision: true } });
    if (!row) throw notFound('tournament');
    const kept = this.kept.get(id);
    if (kept?.view.revision === row.revision) return kept;

    const tournament = await db.$transaction((tx) => readTournament(tx, id), { isolationLevel: 'RepeatableRead' });
    const view = viewOf(kit.config, tournament, await playersOf(kit, tournament.entrants));
    const reading = { view, json: JSON.stringify(view) };
    this.kept.set(id, reading);
    setTimeout(() => this.kept.get(id) === reading && this.kept.delete(id), KEPT_MS).unref();
    return reading;
  }
}
