import { API_PREFIX } from '@ludoteca/protocol';
import { afterAll, expect, test } from 'vitest';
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

const club = await startClub();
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

test('a demotion takes effect on the next request', async () => {
  await admin.client.adminUsers.changeRole({ id: moderator.id, role: 'player', reason: 'Stepped down' });
  for (const route of FOR_MODERATORS) expect(await statusOf(route, moderator), route).toBe(403);
});
