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
  auth: {
    guest: 'POST /auth/guest',
    register: 'POST /auth/register',
    login: 'POST /auth/login',
    logout: 'POST /auth/logout',
    setUp: 'POST /auth/set-up',
    requestReset: 'POST /auth/reset-requests',
    reset: 'POST /auth/reset',
  },
  me: {
    get: 'GET /me',
    account: 'GET /me/account',
    rename: 'PUT /me/name',
    changePassword: 'PUT /me/password',
    changeEmail: 'PUT /me/email',
    becomeBot: 'POST /me/bot',
    settings: 'GET /me/settings',
    putSettings: 'PUT /me/settings',
    data: 'GET /me/data',
    delete: 'POST /me/deletion',
  },
  signIns: {
    list: 'GET /me/sign-ins',
    end: 'DELETE /me/sign-ins/{id}',
    endOthers: 'DELETE /me/sign-ins',
    createToken: 'POST /me/tokens',
  },
  twoFactor: {
    begin: 'POST /me/two-factor',
    confirm: 'POST /me/two-factor/confirmation',
    disable: 'POST /me/two-factor/removal',
  },
  saves: { list: 'GET /me/saves', delete: 'DELETE /me/saves/{game}/{slot}' },
  points: { get: 'GET /me/points', ledger: 'GET /me/points/ledger' },
  shop: { get: 'GET /me/shop/{game}', buy: 'POST /me/shop/{game}/purchases' },
  friends: {
    list: 'GET /me/friends',
    add: 'PUT /me/friends/{userId}',
    remove: 'DELETE /me/friends/{userId}',
    search: 'GET /users',
  },
  club: { get: 'GET /club' },
  adminUsers: {
    list: 'GET /admin/users',
    get: 'GET /admin/users/{id}',
    ledger: 'GET /admin/users/{id}/ledger',
    rename: 'POST /admin/users/{id}/rename',
    mute: 'POST /admin/users/{id}/mute',
    unmute: 'POST /admin/users/{id}/unmute',
    ban: 'POST /admin/users/{id}/ban',
    unban: 'POST /admin/users/{id}/unban',
    signOut: 'POST /admin/users/{id}/sign-out',
    resetLink: 'POST /admin/users/{id}/reset-link',
    removeTwoFactor: 'POST /admin/users/{id}/two-factor-removal',
    changeRole: 'POST /admin/users/{id}/role',
    adjustPoints: 'POST /admin/users/{id}/points',
    save: 'GET /admin/users/{id}/saves/{game}/{slot}',
    data: 'POST /admin/users/{id}/export',
    delete: 'POST /admin/users/{id}/deletion',
    import: 'POST /admin/user-imports',
  },
  adminClub: {
    switches: 'GET /admin/switches',
    changeSwitches: 'PATCH /admin/switches',
    announcements: 'GET /admin/announcements',
    announce: 'POST /admin/announcements',
    editAnnouncement: 'PUT /admin/announcements/{id}',
    removeAnnouncement: 'POST /admin/announcements/{id}/removal',
    invitations: 'GET /admin/invitations',
    invite: 'POST /admin/invitations',
    revokeInvitation: 'POST /admin/invitations/{id}/revocation',
    audit: 'GET /admin/audit',
    signUps: 'GET /admin/sign-ups',
  },

  // matchmaking
  queue: { join: 'POST /queue', status: 'GET /queue', leave: 'DELETE /queue', playBot: 'POST /queue/bot' },
  lobby: { summary: 'GET /lobby', online: 'GET /lobby/players', friends: 'GET /lobby/friends' },
  tables: {
    list: 'GET /tables',
    create: 'POST /tables',
    own: 'GET /me/table',
    get: 'GET /tables/{id}',
    change: 'PATCH /tables/{id}',
    close: 'DELETE /tables/{id}',
    join: 'POST /tables/{id}/join',
    leave: 'POST /tables/{id}/leave',
    ready: 'POST /tables/{id}/ready',
    setBot: 'POST /tables/{id}/bots',
    remove: 'DELETE /tables/{id}/players/{userId}',
    start: 'POST /tables/{id}/start',
  },
  challenges: {
    list: 'GET /challenges',
    create: 'POST /challenges',
    accept: 'POST /challenges/{id}/accept',
    remove: 'DELETE /challenges/{id}',
  },
  rematches: { get: 'GET /rematches/{id}', agree: 'PUT /rematches/{id}', decline: 'DELETE /rematches/{id}' },
  chat: { history: 'GET /chat/{room}', say: 'POST /chat/{room}' },
  ignored: { list: 'GET /me/ignored', set: 'PUT /me/ignored/{userId}', remove: 'DELETE /me/ignored/{userId}' },
  reports: { create: 'POST /reports' },
  tournaments: {
    list: 'GET /tournaments',
    get: 'GET /tournaments/{id}',
    enter: 'PUT /tournaments/{id}/entry',
    withdraw: 'DELETE /tournaments/{id}/entry',
  },
  adminLobby: { overview: 'GET /admin/lobby', closeTable: 'POST /admin/tables/{id}/closure' },
  adminReports: {
    list: 'GET /admin/reports',
    resolve: 'POST /admin/reports/{id}/resolution',
    removeMessage: 'POST /admin/chat/{id}/removal',
  },
  adminTournaments: {
    create: 'POST /admin/tournaments',
    start: 'POST /admin/tournaments/{id}/start',
    cancel: 'POST /admin/tournaments/{id}/cancellation',
    removePlayer: 'POST /admin/tournaments/{id}/removals',
  },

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
  packs: { list: 'GET /games/{game}/packs' },
  adminPacks: {
    remove: 'POST /admin/packs/{game}/{kind}/{id}/removal',
    restore: 'POST /admin/packs/{game}/{kind}/{id}/restoration',
  },

  // stats
  leaderboards: { get: 'GET /leaderboards/{game}', rankOf: 'GET /leaderboards/{game}/rank', seasons: 'GET /seasons' },
  stats: {
    ofUser: 'GET /users/{name}/stats',
    ratingHistory: 'GET /users/{name}/ratings/{game}/{mode}',
    bestTimes: 'GET /me/records/{game}',
    history: 'GET /users/{name}/matches',
    result: 'GET /results/{id}',
  },
  adminBoards: {
    hiddenPlayers: 'GET /admin/hidden-players',
    setHidden: 'PUT /admin/hidden-players/{userId}',
    removeRecord: 'POST /admin/results/{matchId}/remove-record',
    voidMatch: 'POST /admin/results/{matchId}/void',
    closeSeason: 'POST /admin/seasons/close',
    rebuild: 'POST /admin/leaderboards/{game}/rebuild',
  },
  adminHealth: {
    activity: 'GET /admin/activity',
    health: 'GET /admin/health',
    failedJobs: 'GET /admin/failed-jobs',
    retryJob: 'POST /admin/failed-jobs/{service}/{id}/retry',
  },
} satisfies Endpoints;
