import { adminMatchRoutes, gameRoutes, matchRoutes } from './matches';
import type { Route } from './route';

/** Every public route, under `/api/v1`. The SDK has a method of the same name for each. */
export const api = {
  // accounts

  // matchmaking

  // simulation
  games: gameRoutes,
  matches: matchRoutes,
  adminMatches: adminMatchRoutes,

  // stats
} satisfies Record<string, Record<string, Route>>;

export type Api = typeof api;

export function publicRoutes(): Route[] {
  return Object.values(api).flatMap((group): Route[] => Object.values(group));
}
