import type { Database } from '@ludoteca/db';

/** For a player's download. It has the reports that they filed; those about them would give the reporters away. */
export async function lobbyDataOf(db: Database, userId: string): Promise<Record<string, unknown>> {
  const [chat, ignored, reports, tournaments] = await Promise.all([
    db.chatMessage.findMany({
      where: { authorId: userId },
      select: { room: true, kind: true, text: true, at: true },
      orderBy: { id: 'asc' },
    }),
    db.ignore.findMany({ where: { userId }, select: { otherId: true, level: true, createdAt: true } }),
    db.report.findMany({
      where: { reporterId: userId },
      select: { reportedId: true, category: true, note: true, status: true, createdAt: true },
    }),
    db.entrant.findMany({
      where: { userId },
      select: { seed: true, withdrawn: true, tournament: { select: { name: true, game: true, startsAt: true } } },
    }),
  ]);
  const kept = await db.keptWait.findMany({ where: { text: { contains: JSON.stringify(userId) } } });
  const waits = kept.map(({ kind, text }) => {
    const stored = JSON.parse(text);
    const { game, daysPerTurn } = stored.challenge ?? stored;
    return { kind, game, daysPerTurn };
  });
  return { chat, ignored, reports, waits, tournaments };
}
