import { adminBoardRoutes, adminHealthRoutes } from './admin-stats';
import { adminUserRoutes } from './admin-users';
import { authRoutes } from './auth';
import { adminBrandRoutes, brandRoutes } from './brand';
import { challengeRoutes, rematchRoutes } from './challenges';
import { adminReportRoutes, chatRoutes, ignoreRoutes, reportRoutes } from './chat';
import { adminCheckRoutes } from './checks';
import { adminClubRoutes, clubRoutes } from './club';
import { friendRoutes } from './friends';
import { adminGroupRoutes, groupRoutes } from './groups';
import { holidayRoutes } from './holidays';
import { homeworkRoutes } from './homework';
import { installedGameRoutes } from './installed-games';
import { groupReportRoutes, lessonRoutes } from './lessons';
import { adminLobbyRoutes, lobbyRoutes, queueRoutes } from './lobby';
import { adminMatchRoutes, gameRoutes, matchRoutes } from './matches';
import { meRoutes, signInRoutes, twoFactorRoutes } from './me';
import { calendarRoutes, noticeRoutes } from './notices';
import { adminPackRoutes, packRoutes } from './packs';
import { pointRoutes, saveRoutes, shopRoutes } from './progress';
import { puzzleRoutes } from './puzzles';
import { rosterRoutes } from './rosters';
import type { Route } from './route';
import { adminSsoRoutes, ssoRoutes } from './sso';
import { leaderboardRoutes, statsRoutes } from './stats';
import { tableRoutes } from './tables';
import { teamRoutes } from './teams';
import { adminTournamentRoutes } from './tournament-desk';
import { tournamentRoutes } from './tournaments';
import { adminWebhookRoutes } from './webhooks';

/** Every public route, under `/api/v1`. The SDK has a method of the same name for each. */
export const api = {
  // accounts
  auth: authRoutes,
  sso: ssoRoutes,
  me: meRoutes,
  signIns: signInRoutes,
  twoFactor: twoFactorRoutes,
  holiday: holidayRoutes,
  saves: saveRoutes,
  points: pointRoutes,
  shop: shopRoutes,
  friends: friendRoutes,
  notices: noticeRoutes,
  calendar: calendarRoutes,
  groups: { ...groupRoutes, ...groupReportRoutes },
  teams: teamRoutes,
  rosters: rosterRoutes,
  club: { ...clubRoutes, ...brandRoutes },
  adminUsers: adminUserRoutes,
  adminGroups: adminGroupRoutes,
  adminClub: adminClubRoutes,
  adminBrand: adminBrandRoutes,
  adminSso: adminSsoRoutes,
  adminWebhooks: adminWebhookRoutes,
  adminChecks: adminCheckRoutes,

  // matchmaking
  queue: queueRoutes,
  lobby: lobbyRoutes,
  tables: tableRoutes,
  challenges: challengeRoutes,
  rematches: rematchRoutes,
  lessons: lessonRoutes,
  chat: chatRoutes,
  ignored: ignoreRoutes,
  reports: reportRoutes,
  tournaments: tournamentRoutes,
  adminLobby: adminLobbyRoutes,
  adminReports: adminReportRoutes,
  adminTournaments: adminTournamentRoutes,

  // simulation
  games: gameRoutes,
  installedGames: installedGameRoutes,
  matches: matchRoutes,
  adminMatches: adminMatchRoutes,
  packs: packRoutes,
  adminPacks: adminPackRoutes,

  // stats
  leaderboards: leaderboardRoutes,
  stats: statsRoutes,
  puzzles: puzzleRoutes,
  homework: homeworkRoutes,
  adminBoards: adminBoardRoutes,
  adminHealth: adminHealthRoutes,
} satisfies Record<string, Record<string, Route>>;

export type Api = typeof api;

export function publicRoutes(): Route[] {
  return Object.values(api).flatMap((group): Route[] => Object.values(group));
}
