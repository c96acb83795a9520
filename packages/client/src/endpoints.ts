import type { Api, Route } from '@ludoteca/protocol';

type Endpoints = {
  [Group in keyof Api]: {
    [Name in keyof Api[Group] as Api[Group][Name] extends { raw: true } ? never : Name]: Api[Group][Name] extends Route
      ? Api[Group][Name]['endpoint']
      : never;
  };
};

/** The protocol's routes without their schemas, which keeps zod out of a browser's bundle. The compiler checks each. */
export const endpoints = {
  // accounts

  // matchmaking

  // simulation
  games: { list: 'GET /games', runTask: 'POST /games/{game}/tasks/{task}' },
  matches: {
    create: 'POST /matches',
    get: 'GET /matches/{id}',
    act: 'POST /matches/{matchId}/actions',
    command: 'POST /matches/{matchId}/commands',
    live: 'GET /matches',
    unfinished: 'GET /me/matches',
    replay: 'GET /replays/{id}',
  },
  adminMatches: { live: 'GET /admin/matches', abort: 'POST /admin/matches/{id}/abort' },

  // stats
} satisfies Endpoints;
