import type { MatchKit, MatchList } from '@ludoteca/match-store';
import { api, type InputOf, type ReplyOf } from '@ludoteca/protocol';
import { type App, serve, summariseMatch, validate } from '@ludoteca/service-kit';
import * as z from 'zod';
import type { Config } from '../config';
import { turnsOf } from './turns';

type ListRoute = typeof api.matches.live;

/** One page looks through at most this many matches for those of a game. */
const MAX_SCANNED = 500;

/** How many matches of the list come before the page. */
const cursorSchema = z.coerce.number('not one that this list gave').int().min(0).max(1e9).default(0);

export function serveMatchLists(app: App, kit: MatchKit<Config>): void {
  serve(app, api.matches.live, ({ query }) => listMatches(kit, 'listed', query));
  serve(app, api.matches.unfinished, ({ query, caller }) => listMatches(kit, { userId: caller.id }, query));
  serve(app, api.matches.turns, async ({ caller }) => ({ turns: await turnsOf(kit, caller) }));
  serve(app, api.adminMatches.live, ({ query }) => listMatches(kit, 'active', query));
}

async function listMatches(
  kit: MatchKit,
  list: MatchList,
  query: InputOf<ListRoute> & { limit: number },
): Promise<ReplyOf<ListRoute>> {
  const { game, limit } = query;
  const offset = validate(cursorSchema, query.cursor, 'cursor');
  const ids = await kit.matches.newest(list, offset, 1 + (game ? MAX_SCANNED : limit));
  const headers = await Promise.all(ids.slice(0, game ? MAX_SCANNED : limit).map((id) => kit.matches.header(id)));
  const page = headers.flatMap((header) => (header && (!game || header.game === game) ? header : [])).slice(0, limit);
  const last = page[limit - 1];
  const scanned = last ? headers.indexOf(last) + 1 : headers.length;
  return {
    matches: await Promise.all(page.map((header) => summariseMatch(kit, header))),
    nextCursor: scanned < ids.length ? String(offset + scanned) : null,
  };
}
