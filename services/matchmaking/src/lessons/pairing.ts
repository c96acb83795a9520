import { type Game, type QueueMode, usualMode } from '@ludoteca/engine';
import { newMatchId } from '@ludoteca/match-store';
import { type MatchRequest, Problem } from '@ludoteca/protocol';
import { ensureNotArchived, type GroupWithMembers, isPlayStopped, rollOf } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { heldBy } from '../starts/claims';
import { drawLots } from '../starts/lots';
import { keys } from '../store/keys';
import { type Company, splitIntoMatches } from './seating';

interface Terms {
  game: string;
  mode?: string;
  rated: boolean;
}

interface Paired {
  id: string;
  userIds: string[];
}

/** Only a crash leaves the lock to run out. */
const LOCK_SECONDS = 15;

/** Starts matches for those of a class who are here and free. Two draws at once would leave pupils out of both. */
export async function pairClass(lobby: Lobby, group: GroupWithMembers, terms: Terms): Promise<Paired[]> {
  const { redis } = lobby.kit;
  ensureNotArchived(group);
  if (group.settings?.playStopped) throw new Problem(403, 'play-stopped', 'Play is stopped. Allow it again first.');
  if (!(await redis.set(keys.classDraw(group.id), 1, 'EX', LOCK_SECONDS, 'NX'))) {
    throw new Problem(409, 'pairing-under-way', 'This class is being paired already.');
  }
  try {
    return await draw(lobby, group, terms);
  } finally {
    await redis.del(keys.classDraw(group.id));
  }
}

async function draw(lobby: Lobby, group: GroupWithMembers, terms: Terms): Promise<Paired[]> {
  const { games, starter } = lobby;
  const game = games.get(terms.game);
  const mode = games.mode(game.id, terms.mode ?? usualMode(game.modes)?.id ?? '');
  if (mode.daysPerTurn) throw new Problem(422, 'live-modes-only', 'A lesson cannot be played over days.');
  const free = await freeAmong(lobby, group);
  if (free.length < 2) throw new Problem(409, 'nobody-to-pair', 'Fewer than two of the class are here and free.');

  const paired: Paired[] = [];
  for (const userIds of splitIntoMatches(drawLots(free), mode.seats.max, await companyOf(lobby, free))) {
    const request = requestFor(game, mode, terms.rated, userIds);
    // One who has blocked a partner, or begun another match, since the draw does not hold up the rest of the class.
    const verdict = await starter.start(request, { writes: [] }).catch((error: unknown) => {
      if (paired.length === 0 || !(error instanceof Problem)) throw error;
    });
    if (verdict?.type === 'done') paired.push({ id: request.matchId, userIds });
  }
  return paired;
}

async function freeAmong({ kit, presence }: Lobby, group: GroupWithMembers): Promise<string[]> {
  const allowed = (await rollOf(kit, group)).filter((card) => !isPlayStopped(card));
  const present = await presence.presentAmong(allowed.map(({ id }) => id));
  const held = await heldBy(kit, present);
  return present.filter((_, index) => !held[index]);
}

async function companyOf({ kit, ignores }: Lobby, userIds: string[]): Promise<Company> {
  const blocksOf = await ignores.blocksOf(userIds);
  const opponents = await kit.redis.mget(userIds.map(keys.lastOpponents));
  return {
    areApart: (one, other) => blocksOf(one).has(other) || blocksOf(other).has(one),
    haveJustMet: (one, other) => opponents[userIds.indexOf(one)]?.split(' ').includes(other) ?? false,
  };
}

function requestFor(game: Game, mode: QueueMode, rated: boolean, userIds: string[]): MatchRequest {
  const spare = Math.max(0, mode.seats.min - userIds.length);
  return {
    matchId: newMatchId(),
    game: game.id,
    mode: mode.id,
    rated: rated && mode.rated && spare === 0,
    visibility: 'public',
    origin: { type: 'lesson' },
    options: mode.options,
    seats: drawLots<MatchRequest['seats'][number]>([
      ...userIds.map((userId) => ({ type: 'user', userId }) as const),
      ...Array.from({ length: spare }, () => ({ type: 'bot', bot: game.defaultBot }) as const),
    ]),
  };
}
