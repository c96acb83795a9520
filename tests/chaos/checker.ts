import { isDeepStrictEqual } from 'node:util';
import { loadGame } from '@ludoteca/catalog';
import type { Client } from '@ludoteca/client';
import {
  loadWorld,
  type ReplayFile,
  replayRealtimeMatch,
  resultOf,
  seatsOf,
  TICKS_PER_SECOND,
  turnMatchSteps,
  verifyReplay,
} from '@ludoteca/engine';
import type { ArchivedMatch } from '@ludoteca/protocol';
import type { Player } from '../support/club-access';
import { eventually } from '../support/matches';
import type { MatchTestimony, Testimony } from './testimony';

const SETTLING_PATIENCE_MS = 90_000;
const OPENING_RATING = 1000;

/** Compares what each client was told with the stored log. Gives a line for each difference. */
export async function checkLog(
  id: string,
  told: MatchTestimony,
  file: Pick<ReplayFile, 'header' | 'entries'>,
): Promise<string[]> {
  const faults: string[] = [];
  const { header, entries } = file;
  for (const { id: actionId, seat, action, seq } of told.acknowledged) {
    const places = entries.flatMap((entry, index) => (entry.id === actionId ? index + 1 : []));
    const entry = entries[seq - 1];
    const isThere = entry?.type === 'action' && entry.seat === seat && isDeepStrictEqual(entry.action, action);
    if (!isThere || !isDeepStrictEqual(places, [seq]))
      faults.push(`an action acknowledged at ${seq} is stored at [${places}]`);
  }
  for (const { type } of entries) {
    if (type === 'timeout' || type === 'abandon')
      faults.push(`an outage cost a player a ${type}: ${JSON.stringify(entries)}`);
  }
  if (told.ticksLost > TICKS_PER_SECOND / 2) faults.push(`a client was put back ${told.ticksLost} ticks`);

  const game = await loadGame(header.game);
  if (game.kind === 'turn') {
    const steps = [...turnMatchSteps(game, file)];
    for (const [seat, views] of told.views) {
      views.forEach(({ seq, view }, index) => {
        const step = steps[seq];
        if (seq < (views[index - 1]?.seq ?? 0)) faults.push(`seat ${seat} saw seq go back to ${seq}`);
        if (!step || !isDeepStrictEqual(step.rules.view(step.state, seat), view))
          faults.push(`seat ${seat} saw at ${seq} what the log does not give`);
      });
    }
  } else {
    const checksum = replayRealtimeMatch(await loadWorld(game, header), file).run.checksum();
    if (told.checksums.some((seen) => seen !== checksum)) faults.push('a client ended on another state than the log');
  }
  return faults.map((fault) => `Match ${id}: ${fault}`);
}

/** Checks every match's log and outcome, then that each result reached statistics, ratings and points exactly once. */
export async function checkEverything(
  visitor: Client,
  players: readonly Player[],
  testimony: Testimony,
): Promise<string[]> {
  const faults: string[] = [];
  const archive: ArchivedMatch[] = [];
  for (const [id, told] of testimony.matches) {
    const match = await eventually(
      async () => (await visitor.stats.result({ id })).match ?? undefined,
      SETTLING_PATIENCE_MS,
    );
    const file = await eventually(() => visitor.matches.replay({ id }));
    const game = await loadGame(file.header.game);
    archive.push(match);
    await verifyReplay(game, file).catch((error: Error) => faults.push(`Match ${id}: ${error.message}`));
    faults.push(...(await checkLog(id, told, file)));

    const { outcome } = file;
    const endings = [...told.endings, match];
    if (
      !outcome ||
      told.endings.length !== told.userIds.size ||
      endings.some((ending) => !isDeepStrictEqual(ending.outcome, outcome))
    ) {
      faults.push(
        `Match ${id}: it does not have one outcome: ${JSON.stringify([file.entries.at(-1), ...told.endings])}`,
      );
      continue;
    }
    for (const userId of told.userIds) {
      const result = resultOf(outcome, seatsOf(file.header, userId)[0] ?? -1);
      const stored = match.results.find((each) => each.userId === userId);
      const isPaid = result !== 'abandoned' && (stored?.points ?? -1) >= game.rewards[result];
      if (stored?.result !== result || !isPaid)
        faults.push(`Match ${id}: ${userId} ${result}, but was given ${JSON.stringify(stored)}`);
    }
  }
  for (const player of players) faults.push(...(await checkPlayer(player, archive)));
  return faults;
}

async function checkPlayer({ id, name, client }: Player, archive: readonly ArchivedMatch[]): Promise<string[]> {
  const results = archive.flatMap((match) => match.results.filter(({ userId }) => userId === id));
  const changes = results.flatMap(({ rating }) => rating ?? []);
  const expected = {
    played: results.length,
    rated: archive.filter(({ rated, seats }) => rated && seats.some(({ userId }) => userId === id)).length,
    // Each change starts where another ended, so they add up only if none was lost or applied twice.
    rating: changes.reduce((rating, { before, after }) => rating + after - before, OPENING_RATING),
    points: results.reduce((sum, { points }) => sum + points, 0),
  };
  // Points reach accounts by a job of their own, a little after the result.
  await eventually(async () => (await client.points.get()).lifetime >= expected.points, SETTLING_PATIENCE_MS).catch(
    () => {},
  );
  const games = Object.values((await eventually(() => client.stats.ofUser({ name }))).games);
  const [rating] = games.flatMap(({ ratings }) => ratings);
  const found = {
    played: games.reduce((sum, { played, againstBots }) => sum + played + againstBots.played, 0),
    rated: rating?.matches ?? 0,
    rating: rating?.rating ?? OPENING_RATING,
    points: (await eventually(() => client.points.get())).lifetime,
  };
  return isDeepStrictEqual(found, expected)
    ? []
    : [`${name} has ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`];
}
