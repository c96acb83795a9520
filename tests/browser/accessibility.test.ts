import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { faultsIn, overflowOf } from '../support/accessibility';
import { openPage, PHONE, sharedClub, slowFrames } from '../support/browser';
import { ROOT } from '../support/cli';
import { eventually, meetAtTable, playMoves } from '../support/matches';

const club = sharedClub();

// Each page, with a text that shows once it has loaded. games.test.ts has each game's match, result and replay.
const FOR_VISITORS = {
  '/sign-in': 'Forgot your password?',
  '/sign-in/return': 'Start again',
  '/club/rules': 'has not written this page',
  '/register': 'Already a member?',
  '/reset': 'This club sends no email.',
  '/email/confirm': 'Open the whole link',
  '/email/stop': 'Open the whole link',
  '/set-up': 'Open the whole link',
  '/no-such-page': 'This piece rolled off the table',
};
const FOR_PLAYERS = {
  '/': 'Play a bot',
  '/lobby': 'Online',
  '/lobby?new=ostrich': 'Open the table',
  '/tables/:table': 'Copy the link',
  '/watch': 'All games',
  '/friends': 'Wants to be friends',
  '/groups': 'You lead it',
  '/groups/:group': 'You lead it',
  '/groups/:group/homework': 'Add puzzles',
  '/homework/:homework': 'Try it',
  '/puzzles': 'Day streak',
  '/puzzles/chess/daily': 'Give up',
  '/puzzles/rummi': 'Give up',
  '/leaderboards?board=points': 'Around me',
  '/players/:name': 'Against ',
  '/tournaments': 'Sign-up open',
  '/tournaments/:tournament': 'Semi-finals',
  '/notices': 'Push and email',
  '/tournaments/:tournament/desk': 'Finish now',
  '/tournaments/:tournament/projector': 'Standings',
  '/tournaments/:tournament/print': 'Player 1',
  '/settings': 'Sound effects',
  '/matches/:match': /^\+\d+ points$/,
  '/replays/:match': '0 / 4',
};
const OF_GAMES = {
  '/games/chess': 'Start the match',
  '/games/chess/analysis': 'Move a piece to begin',
  '/games/rummi': 'Start the match',
  '/games/rummi/local': 'Start the contest',
  '/games/rummi/review': 'Finish a match',
  '/games/ostrich': 'Start the match',
  '/games/submarine': 'Start the match',
  '/games/submarine/workshop': 'Confirm purchase',
  '/games/submarine/trials': 'Barcelona Harbour',
  '/games/submarine/expeditions': /^\d+ points$/,
  '/games/submarine/monturiol': 'Four questions',
  '/games/fighter': 'Rising Wave',
  '/games/fighter/arcade': 'Difficulty',
  '/games/fighter/versus': 'Second player',
  '/games/fighter/tournament': 'Knockout',
  '/games/fighter/training': 'Choose your fighter',
  '/games/fighter/preview': 'Animations',
};
const FOR_STAFF = {
  '/admin': 'Healthy',
  '/admin/users': 'Status',
  '/admin/users/:user': 'Adjust points',
  '/admin/groups': 'You lead it',
  '/admin/import': 'Choose a file',
  '/admin/invitations': 'Revoke',
  '/admin/reports': 'Reported by',
  '/admin/matches': 'All games',
  '/admin/leaderboards': 'Rebuild',
  '/admin/tournaments': 'Start now',
  '/admin/announcements': 'New announcement',
  '/admin/webhooks': 'New webhook',
  '/admin/brand': 'Write the rules',
  '/admin/brand/first-run': 'Step 1 of 2',
  '/admin/sso': 'No provider yet',
  '/admin/switches': 'Maintenance mode',
  '/admin/health': 'Public address',
  '/admin/jobs': 'Work that failed',
  '/admin/audit': /^What$/,
  '/admin/games/fighter/packs': 'Download',
};

/** The pages share their components and colours, so they take these in turn. */
const LOOKS = [
  { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  { colorScheme: 'dark', viewport: PHONE.viewport },
];

let admin;
let values;

// Gives the admin something to see on every page, and the paths their parameters.
beforeAll(async () => {
  admin = await club.admin();
  const [rival, third] = [await club.register(), await club.guest()];
  const { client } = admin;
  const match = await meetAtTable([rival, admin], 'chess');
  await playMoves(match, [rival, admin], 'f2f3 e7e5 g2g4 d8h4');
  await eventually(async () => (await client.stats.result({ id: match })).match);
  await rival.client.friends.add({ userId: admin.id });
  await third.client.reports.create({ userId: rival.id, category: 'other' });
  await client.adminClub.invite({});
  await client.saves.put({ game: 'submarine', slot: 'loadout', data: { version: 1, model: 'turtle', paints: {} } });
  const table = await client.tables.create({
    name: 'Dunes',
    game: 'ostrich',
    seats: [{ type: 'me' }, { type: 'open' }],
  });

  const cup = { name: 'Cup', game: 'chess', mode: 'classical', format: 'knockout' };
  const [open, started] = [await client.adminTournaments.create(cup), await client.adminTournaments.create(cup)];
  for (const entrant of [rival, third, await club.guest()]) await entrant.client.tournaments.enter(started);
  await client.adminTournaments.start(started);
  const group = await client.adminGroups.create({ name: '5 B', kind: 'class' });
  await client.groups.setMember({ id: group.id, userId: admin.id, role: 'leader' });
  await client.groups.addPupils({ id: group.id, pupils: [{ realName: 'Núria Soler' }] });
  const homework = await client.homework.set({
    ...{ id: group.id, game: 'chess', title: 'Forks', dueAt: '2101-01-07T09:00:00Z' },
    puzzles: { count: 2, rating: 900 },
  });
  values = {
    homework: homework.id,
    group: group.id,
    match,
    table: table.id,
    tournament: started.id,
    name: admin.name,
    user: rival.id,
  };
  return () => client.adminTournaments.cancel({ ...open, reason: 'Seen' });
});

test.each([
  ['visitors', FOR_VISITORS],
  ['players', FOR_PLAYERS],
  ['the games', OF_GAMES],
  ['staff', FOR_STAFF],
])('axe finds nothing serious and nothing overflows in the pages for %s', { timeout: 400_000 }, async (_, pages) => {
  const page = await openPage(club, pages === FOR_VISITORS ? null : admin, { reducedMotion: 'reduce' });
  await slowFrames(page);
  const faults = [];
  for (const [index, [path, text]] of Object.entries(pages).entries()) {
    const { colorScheme, viewport } = LOOKS[index % LOOKS.length];
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await page.goto(path.replace(/:(\w+)/, (_, name) => values[name]));
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    faults.push(...(await faultsIn(page)));
    for (const tab of (await page.getByRole('tab').all()).slice(1)) {
      await tab.click();
      faults.push(...(await faultsIn(page)));
    }
    await page.setViewportSize(PHONE.viewport);
    await expect.poll(() => overflowOf(page)).toEqual([]);
  }
  expect(faults).toEqual([]);
});

test('no route is left out', () => {
  // No real club has the inspector, so tests/release/own-game.test.ts looks at it.
  const paths = [...Object.keys({ ...FOR_VISITORS, ...FOR_PLAYERS, ...OF_GAMES, ...FOR_STAFF }), '/inspector'];
  const routes = readdirSync(join(ROOT, 'apps/web/src/app'), { recursive: true })
    .filter((file) => file.endsWith('page.tsx'))
    .map((file) => join('/', dirname(file)));
  const patternOf = (route) => new RegExp(`^${route.replace(/\[\w+\]/g, '[^/]+')}(\\?|$)`);
  expect(routes).toContain('/admin/users/[id]');
  expect(routes.filter((route) => !paths.some((path) => patternOf(route).test(path)))).toEqual([]);
});

test('the check does notice a nameless button and a page that is too wide', async () => {
  const page = await openPage(club, null, { viewport: PHONE.viewport });
  await page.setContent('<html lang="en"><title>Faulty</title><button style="width: 500px"></button>');
  expect((await faultsIn(page)).join('\n')).toMatch(/button-name.*508 px wide/s);
});
