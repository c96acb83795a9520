import { adminUserRoutes } from './admin-users';
import { authRoutes } from './auth';
import { adminClubRoutes, clubRoutes } from './club';
import { friendRoutes } from './friends';
import { adminMatchRoutes, gameRoutes, matchRoutes } from './matches';
import { meRoutes, signInRoutes, twoFactorRoutes } from './me';
import { pointRoutes, saveRoutes, shopRoutes } from './progress';
import type { Route } from './route';

/** Every public route, under `/api/v1`. The SDK has a method of the same name for each. */
export const api = {
  // accounts
  auth: authRoutes,
  me: meRoutes,
  signIns: signInRoutes,
  twoFactor: twoFactorRoutes,
  saves: saveRoutes,
  points: pointRoutes,
  shop: shopRoutes,
  friends: friendRoutes,
  club: clubRoutes,
  adminUsers: adminUserRoutes,
  adminClub: adminClubRoutes,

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
