import { api } from '@ludoteca/protocol';
import { type App, auditRecord, notFound, pageOf, readCursor, serve } from '@ludoteca/service-kit';
import * as z from 'zod';
import { lockPlayers } from '../players/players';
import type { Stats } from '../stats';
import { rebuildBoards, refreshBoards } from './refresh';

export function serveBoardAdmin(app: App, { kit, db, outbox, catalog }: Stats): void {
  serve(app, api.adminBoards.hiddenPlayers, async ({ query: { cursor, limit } }) => {
    const found = await db.player.findMany({
      where: { hidden: true, deleted: false, id: { gt: readCursor(z.string(), cursor) } },
      orderBy: { id: 'asc' },
      take: limit + 1,
    });
    const { rows, nextCursor } = pageOf(found, limit, ({ id }) => id);
    return { players: rows.map(({ id, name }) => ({ userId: id, name })), nextCursor };
  });

  serve(app, api.adminBoards.setHidden, ({ params: { userId }, body: { hidden, reason }, caller }) =>
    outbox.transaction(async (tx, addJob) => {
      const { count } = await tx.player.updateMany({ where: { id: userId, deleted: false }, data: { hidden } });
      if (count === 0) throw notFound('user');
      await refreshBoards(tx, kit.config, { userIds: [userId] });
      const action = hidden ? 'board.hide-player' : 'board.show-player';
      await addJob('audit.recorded', auditRecord(caller, { action, target: { type: 'user', id: userId }, reason }));
    }),
  );

  serve(app, api.adminBoards.removeRecord, ({ params: { matchId }, body: { userId, board, reason }, caller }) =>
    outbox.transaction(async (tx, addJob) => {
      await lockPlayers(tx, [userId]);
      const where = { matchId_userId_board: { matchId, userId, board } };
      const record = await tx.timeRecord.findUnique({ where });
      if (!record) throw notFound('record');
      await tx.timeRecord.delete({ where });
      await refreshBoards(tx, kit.config, { userIds: [userId], game: record.game });
      await addJob(
        'audit.recorded',
        auditRecord(caller, {
          action: 'board.remove-record',
          target: { type: 'user', id: userId },
          reason,
          details: record,
        }),
      );
    }),
  );

  serve(app, api.adminBoards.rebuild, async ({ params: { game }, body: { reason }, caller }) => {
    if (!catalog.scoringOf(game)) throw notFound('game');
    await rebuildBoards(kit.config, game);
    const record = { action: 'board.rebuild', target: { type: 'game', id: game }, reason };
    await kit.jobs.publish('audit.recorded', auditRecord(caller, record));
  });
}
