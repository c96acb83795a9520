import { API_PREFIX } from '@ludoteca/protocol';
import { afterAll, expect, test } from 'vitest';
import { zipPack } from '../../packages/games/fighter/pack/archive';
import { filesOf, manifestOf } from '../../packages/games/fighter/testing/packs';
import { startClub } from '../support/club';

/** Written out apart from the protocol, so that opening a route to moderators takes a change here too. */
const FOR_MODERATORS = `
  GET /admin/users
  GET /admin/users/{id}
  GET /admin/users/{id}/ledger
  POST /admin/users/{id}/rename
  POST /admin/users/{id}/mute
  POST /admin/users/{id}/unmute
  POST /admin/users/{id}/ban
  POST /admin/users/{id}/unban
  POST /admin/users/{id}/sign-out
  GET /admin/groups
  GET /admin/announcements
  POST /admin/announcements
  PUT /admin/announcements/{id}
  POST /admin/announcements/{id}/removal
  GET /admin/audit
  GET /admin/sign-ups
  GET /admin/lobby
  POST /admin/tables/{id}/closure
  GET /admin/reports
  POST /admin/reports/{id}/resolution
  POST /admin/chat/{id}/removal
  POST /admin/tournaments
  POST /admin/tournaments/{id}/start
  POST /admin/tournaments/{id}/cancellation
  POST /admin/tournaments/{id}/removals
  PUT /admin/tournaments/{id}/pause
  PUT /admin/tournaments/{id}/length
  POST /admin/tournaments/{id}/finish
  PUT /admin/tournaments/{id}/entrants/{userId}
  PATCH /admin/tournaments/{id}/entrants/{userId}
  DELETE /admin/tournaments/{id}/entrants/{userId}
  POST /admin/tournaments/{id}/groups
  POST /admin/tournaments/{id}/walk-ins
  PUT /admin/tournaments/{id}/pairings/{number}/result
  POST /admin/tournaments/{id}/pairings/{number}/replay
  POST /admin/tournaments/{id}/new-pairings
  GET /admin/matches
  POST /admin/matches/{id}/abort
  GET /admin/hidden-players
  PUT /admin/hidden-players/{userId}
  POST /admin/results/{matchId}/remove-record
  GET /admin/activity
  GET /admin/health
`
  .trim()
  .split(/\n\s*/);

const club = await startClub({ anyLayout: true });
afterAll(() => club.stop());

const [guest, player, moderator, admin] = [
  await club.guest(),
  await club.register(),
  await club.register(),
  await club.admin(),
];
await admin.client.adminUsers.changeRole({ id: moderator.id, role: 'moderator', reason: 'Helps out' });

const { paths } = await (await fetch(`${club.url}/api/openapi.json`)).json();
const routes = Object.entries(paths)
  .filter(([path]) => path.startsWith(`${API_PREFIX}/admin`))
  .flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.slice(API_PREFIX.length)}`),
  );

/** The body is not even JSON: a route checks its caller first, and an admin's call must change nothing. */
async function statusOf(route, caller) {
  const [method, path] = route.split(' ');
  const response = await fetch(club.url + API_PREFIX + path.replace(/\{\w+\}/g, 'nothing'), {
    method,
    headers: { 'content-type': 'application/json', ...(caller && { authorization: `Bearer ${caller.token}` }) },
    body: method === 'GET' ? undefined : '{',
  });
  await response.arrayBuffer();
  return [401, 403].includes(response.status) || response.status >= 500 ? response.status : 'admitted';
}

test('the document lists admin routes for both roles', () => {
  expect(routes).toEqual(expect.arrayContaining(FOR_MODERATORS));
  expect(routes.length).toBeGreaterThan(FOR_MODERATORS.length);
});

test.each(routes)('%s admits only its staff', async (route) => {
  const statuses = await Promise.all([null, guest, player, moderator, admin].map((caller) => statusOf(route, caller)));
  expect(statuses).toEqual([401, 403, 403, FOR_MODERATORS.includes(route) ? 'admitted' : 403, 'admitted']);
});

test('every admin route that changes something takes a reason', () => {
  const takesReason = (route) => {
    const [method, path] = route.split(' ');
    const { parameters = [], requestBody } = paths[API_PREFIX + path][method.toLowerCase()];
    const fields = requestBody?.content['application/json']?.schema.properties ?? {};
    return 'reason' in fields || parameters.some(({ name }) => name === 'reason');
  };
  const without = routes.filter((route) => !route.startsWith('GET') && !takesReason(route));
  expect(without).toEqual(['POST /admin/user-imports/preview']);
});

test('a reason that is not required is still logged', async () => {
  const { adminClub, adminPacks, adminTournaments, adminUsers } = admin.client;
  const given = {};
  function because(action) {
    given[action] = `Why? ${action} & més, 100%`;
    return { reason: given[action] };
  }
  const draft = { title: 'Cup', text: '' };
  const { id } = await adminClub.announce({ ...draft, ...because('announcement.create') });
  await adminClub.editAnnouncement({ id, ...draft, ...because('announcement.edit') });
  await adminClub.invite(because('invitation.create'));
  await adminClub.changeSwitches({ chat: 'phrases', ...because('switches.change') });
  await adminClub.exportAudit(because('audit.export'));
  await adminUsers.exportList(because('users.export'));
  await adminUsers.import({
    rows: [{ row: 1, name: 'Pupil', password: null, email: null }],
    ...because('user.import'),
  });
  // The import makes a class for its pupil.
  given['group.create'] = given['user.import'];

  const slot = { game: 'trio', slot: 'main' };
  await player.client.saves.put({ ...slot, data: 1 });
  await adminUsers.save({ id: player.id, ...slot, ...because('user.view-save') });

  const terms = { name: 'Cup', game: 'trio', mode: 'duel', format: 'knockout' };
  const cup = await adminTournaments.create({ ...terms, ...because('tournament.create') });
  for (const { client } of [player, moderator]) await client.tournaments.enter(cup);
  await adminTournaments.start({ ...cup, ...because('tournament.start') });

  const archive = zipPack(filesOf({ 'pack.json': manifestOf({ id: 'mara' }) }));
  await adminPacks.install({ game: 'fighter', archive, ...because('pack.install') });
  await adminPacks.restore({ game: 'fighter', kind: 'fighter', id: 'mara', ...because('pack.restore') });

  const logged = async () =>
    (await adminClub.audit({ search: 'Why?' })).entries.map(({ action, reason }) => [action, reason]);
  await expect.poll(async () => Object.fromEntries(await logged())).toEqual(given);
});

test('a demotion takes effect on the next request', async () => {
  await admin.client.adminUsers.changeRole({ id: moderator.id, role: 'player', reason: 'Stepped down' });
  for (const route of FOR_MODERATORS) expect(await statusOf(route, moderator), route).toBe(403);
});
