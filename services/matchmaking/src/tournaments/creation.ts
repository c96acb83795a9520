import { isDeepStrictEqual } from 'node:util';
import { Prisma, type Transaction } from '@ludoteca/db';
import type { QueueMode } from '@ludoteca/engine';
import { type FormatSettings, formatSettingsSchema, internal, type NewTournament, Problem } from '@ludoteca/protocol';
import { callService, isAhead, type Kit, type UserCard } from '@ludoteca/service-kit';
import type { AddJob } from '@ludoteca/service-kit/database';
import { DateTime } from 'luxon';
import type { Lobby } from '../lobby';
import { oneLine } from '../text';
import { ensureFitToShow, ensureOrganiser } from './access';
import { notInFormat } from './corrections';
import { formatOf, isTimed } from './formats';
import { spreadNews } from './news';
import type { StoredTournament, TournamentHead } from './tournament';
import { fromRow } from './tournament-store';

const DEFAULT_PLAYERS = 32;
const DEFAULT_MOST_SEATS = 4;
const MAX_CURRENT_PER_GROUP = 20;

/** The row for a new tournament, or the `Problem` that refuses it. */
export async function planTournament(
  lobby: Lobby,
  caller: UserCard,
  request: NewTournament,
): Promise<Prisma.TournamentCreateInput> {
  const { game, mode, format, rated, overTheBoard } = request;
  const groupIds = [...new Set(request.battleGroupIds ?? (request.groupId ? [request.groupId] : []))];
  ensureOrganiser(caller, { groupIds });
  const name = oneLine(request.name);
  if (name === '') throw invalid('name: write one that can be seen.');
  await ensureFitToShow(lobby.kit, caller, name);
  const most = formatOf(request).maxPlayers(lobby.kit.config);
  const { maxPlayers = formatOf(request).length ? most : Math.min(most, DEFAULT_PLAYERS) } = request;
  if (maxPlayers > most)
    throw new Problem(422, 'too-many-players', `This format takes at most ${most} players.`, {
      values: { limit: most },
    });
  const settings = settingsOf(lobby, request);
  const options = optionsOf(lobby, request, settings.seats ?? 2);
  if (
    rated &&
    (overTheBoard ||
      !isInMode(lobby.games.mode(game, mode), { options, settings }) ||
      !lobby.games.mode(game, mode).rated)
  )
    throw new Problem(422, 'not-ratable', 'Only a rated mode, with its own options and played online, can be rated.');
  if (options && !overTheBoard && !settings.daysPerTurn && removesClock(lobby, request, options, settings.seats ?? 2))
    throw new Problem(422, 'clock-needed', 'Keep a clock, or play over days: one who left would hold up everyone.');
  return {
    ...{ name, game, mode, options, format, rated, overTheBoard, maxPlayers, settings, groupIds },
    ...scheduleOf(request),
    groupNames: await checkGroups(lobby, request, groupIds),
  };
}

function settingsOf({ games }: Lobby, request: NewTournament): FormatSettings {
  const format = formatOf(request);
  const mode = games.mode(request.game, request.mode);
  const settings = formatSettingsSchema.parse({ ...request, daysPerTurn: request.daysPerTurn ?? mode.daysPerTurn });
  games.ensureOffered(request.game);
  if (settings.daysPerTurn && games.get(request.game).kind !== 'turn')
    throw notInFormat('Only a game of turns can be played over days.');
  for (const [key, value] of Object.entries(settings) as [keyof FormatSettings, unknown][]) {
    if (!value) delete settings[key];
    else if (!format.settings.includes(key)) throw notInFormat(`This format does not take ${key}.`);
  }
  if (format.length && !settings[format.length]) throw invalid(`${format.length}: this format needs it.`);
  if (settings.thirdPlace && settings.doubleElimination)
    throw notInFormat('Double elimination gives a third place by itself.');
  if (!format.settings.includes('seats')) {
    games.duel(request.game, request.mode);
    return settings;
  }
  const { min, max } = mode.seats;
  const { seats = Math.max(min, Math.min(max, DEFAULT_MOST_SEATS)) } = settings;
  if (seats < Math.max(2, min) || seats > max)
    throw new Problem(422, 'wrong-seat-count', `This mode seats ${min} to ${max}, and an arena at least two.`);
  return { ...settings, seats };
}

/** Undefined if they come to the same as the mode's own. */
function optionsOf({ games }: Lobby, request: NewTournament, seats: number): Prisma.InputJsonValue | undefined {
  const own = games.mode(request.game, request.mode).options as object;
  const options = games.options(request.game, { ...own, ...request.options }, seats);
  const isOwn = isDeepStrictEqual(options, games.options(request.game, own, seats));
  return isOwn ? undefined : (options as Prisma.InputJsonValue);
}

function removesClock({ games }: Lobby, { game, mode }: NewTournament, chosen: unknown, seatCount: number): boolean {
  const seats = Array.from({ length: seatCount }, (_, seat) => ({ type: 'user' as const, userId: String(seat) }));
  const isUntimed = (options: unknown): boolean =>
    games.policyOf({ game, options, seats, origin: { type: 'tournament', id: '' } }).pace === 'untimed';
  return isUntimed(chosen) && !isUntimed(games.mode(game, mode).options);
}

/** Whether its matches are that mode's own, rather than made from it. */
export function isInMode(
  mode: QueueMode,
  { options, settings }: { options: unknown; settings: FormatSettings },
): boolean {
  return !options && !settings.daysPerTurn === !mode.daysPerTurn;
}

function scheduleOf({ startsAt, weekly, timeZone }: NewTournament): { startsAt: Date | null; weeklyIn: string | null } {
  const start = startsAt === null ? null : new Date(startsAt);
  if (start && !isAhead(start)) throw new Problem(422, 'start-passed', 'Choose a time to come.');
  if (weekly && !start) throw invalid('startsAt: a weekly tournament needs it.');
  const now = DateTime.local({ zone: timeZone });
  if (!now.isValid) throw invalid('timeZone: give one such as Europe/Madrid.');
  return { startsAt: start, weeklyIn: weekly ? now.zoneName : null };
}

/** Gives their names. */
async function checkGroups({ kit, db }: Lobby, request: NewTournament, groupIds: string[]): Promise<string[]> {
  const { battleGroupIds, groupId } = request;
  if (battleGroupIds && !isTimed(request)) throw notInFormat('Only an arena can be a battle.');
  if (battleGroupIds && (groupId || groupIds.length < 2))
    throw invalid('battleGroupIds: give two or more different groups, and no groupId.');
  const groups = await Promise.all(groupIds.map((id) => callService(kit.config, internal.group, { id })));
  if (groups.some(({ archivedAt }) => archivedAt)) throw new Problem(409, 'group-archived', 'This group is archived.');
  if (battleGroupIds && groups.some(({ settings }) => settings?.meet === 'class'))
    throw new Problem(422, 'cannot-meet', 'A class that meets only itself cannot be in a battle.');
  const where = { status: { in: ['sign-up', 'running'] }, groupIds: { hasSome: groupIds } };
  if ((await db.tournament.count({ where })) >= MAX_CURRENT_PER_GROUP)
    throw new Problem(409, 'too-many-tournaments', `A group may have ${MAX_CURRENT_PER_GROUP} tournaments at a time.`);
  return groups.map((group) => group.name);
}

/** For a tournament that is about to leave its sign-up. The director's next round of repairs sets the new one's alarm. */
export async function openNextWeek(
  { kit }: Lobby,
  tx: Transaction,
  addJob: AddJob,
  tournament: StoredTournament,
): Promise<void> {
  const { name, game, mode, options, format, rated, overTheBoard, maxPlayers, settings } = tournament;
  const { groupIds, groupNames, weeklyIn, startsAt } = tournament;
  if (!weeklyIn || !startsAt) return;
  for (const id of groupIds) if (await hasGroupEnded(kit, id)) return;
  const start = DateTime.fromJSDate(startsAt, { zone: weeklyIn });
  const weeks = Math.max(1, Math.floor(DateTime.local({ zone: weeklyIn }).diff(start, 'weeks').weeks) + 1);
  await openTournament(tx, addJob, {
    ...{ name, game, mode, format, rated, overTheBoard, maxPlayers, settings, groupIds, groupNames, weeklyIn },
    options: options ?? Prisma.DbNull,
    startsAt: start.plus({ weeks }).toJSDate(),
  });
}

/** While accounts is away the group is taken to be there, so that no start waits for it. */
function hasGroupEnded(kit: Kit, id: string): Promise<boolean> {
  return callService(kit.config, internal.group, { id }).then(
    ({ archivedAt }) => archivedAt !== null,
    (error: unknown) => error instanceof Problem && error.status === 404,
  );
}

export async function openTournament(
  tx: Transaction,
  addJob: AddJob,
  data: Prisma.TournamentCreateInput,
): Promise<TournamentHead> {
  const tournament = fromRow({ ...(await tx.tournament.create({ data: { ...data, winnerSeeds: [] } })), entrants: [] });
  await spreadNews(addJob, tournament);
  return tournament;
}

function invalid(detail: string): Problem {
  return new Problem(400, 'invalid-request', detail);
}
