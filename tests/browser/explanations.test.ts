import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub, slowFrames } from '../support/browser';
import { classOf } from '../support/classes';
import { PASSWORD } from '../support/club-access';
import { button } from '../support/controls';
import { meetAtTable, playMoves } from '../support/matches';

const club = sharedClub();
const reason = 'For a test';

const field = (scope, label) => scope.getByLabel(label, { exact: true });

test('a ban explains itself in Spanish, on an open page and at the door, and the audit log finds the words that it shows', async () => {
  const [admin, player] = [await club.admin(), await club.register()];
  const page = await openPage(club, player, { ...PHONE, locale: 'es-ES', timezoneId: 'Europe/Madrid' });
  await page.goto('/lobby');
  await page.getByText(player.name).filter({ visible: true }).first().waitFor();
  await admin.client.adminUsers.ban({ id: player.id, reason: player.id, until: '2040-05-06T10:00:00Z' });
  const notice = new RegExp(`expulsada hasta el 6 de mayo de 2040.* 12:00\\. Motivo: ${player.id}`);
  await page.getByText(notice).waitFor();
  await screenshot(page, 'explanations/banned');
  await page.goto('/sign-in');
  await field(page, 'Nombre').fill(player.name);
  await field(page, 'Contraseña').fill(PASSWORD);
  await page.locator('button[type=submit]').click();
  await page.locator('form').getByText(notice).waitFor();

  const players = [await club.register(), await club.register()];
  const matchId = await meetAtTable(players, 'chess');
  await admin.client.adminMatches.abort({ id: matchId, reason });
  await expect.poll(async () => (await admin.client.adminClub.audit({ targetId: matchId })).entries).toHaveLength(1);
  const log = await openPage(club, await club.admin(), { locale: 'es-ES' });
  await log.goto('/admin/audit');
  const search = `ajedrez ${players[0].name} CANCELADA partida`;
  await Promise.all([log.waitForResponse(/codes=/), field(log, 'Buscar').fill(search)]);
  await expect.poll(() => log.locator('tbody tr').count()).toBe(1);
  await log.getByRole('link', { name: players[0].name }).waitFor();
  expect(await log.getByRole('link', { name: 'Ajedrez' }).getAttribute('href')).toBe(`/matches/${matchId}`);
  await screenshot(log, 'explanations/audit');

  const desk = await openPage(club, admin);
  await desk.goto('/admin/announcements');
  await button(desk, 'New announcement').click();
  await field(desk, 'Title').fill('   ');
  await button(desk, 'Publish').click();
  await desk.getByText('A required field is blank.').waitFor();
  await desk.goto('/players/100%25');
  await desk.getByRole('heading', { name: 'Nobody here goes by that name' }).waitFor();
});

test('pages offer only what can work: after a removal, a block, a deletion, and to a moderator', async () => {
  const [admin, ann, ben, cat] = [
    await club.admin(),
    await club.register(),
    await club.register(),
    await club.register(),
  ];
  const page = await openPage(club, ann, PHONE);
  const seats = [{ type: 'me' }, { type: 'open' }, { type: 'open' }];
  const { id } = await ben.client.tables.create({
    name: `Table of ${ben.name}`,
    game: 'rummi',
    seats,
    daysPerTurn: 1,
  });
  await page.goto(`/tables/${id}`);
  await button(page, 'Sit here').first().click();
  await page.getByRole('list', { name: 'Seats' }).getByText(ann.name).waitFor();
  await ben.client.tables.remove({ id, userId: ann.id });
  await page.getByRole('status').getByText('The host has removed you').first().waitFor();
  expect(await button(page, 'Sit here').count()).toBe(0);
  await screenshot(page, 'explanations/removed');
  await page.goto('/lobby');
  const listed = page.getByRole('listitem').filter({ hasText: `Table of ${ben.name}` });
  await listed.getByRole('link', { name: 'Look in', exact: true }).waitFor();
  expect(await button(listed, 'Join').count()).toBe(0);
  await ben.client.tables.close({ id });

  await ann.client.ignored.set({ userId: ben.id, level: 'blocked' });
  await page.goto(`/players/${ben.name}`);
  await page.getByRole('button', { name: new RegExp(ben.name) }).waitFor();
  await button(page, 'Challenge').waitFor({ state: 'detached' });

  const matchId = await meetAtTable([ann, cat], 'chess');
  await playMoves(matchId, [ann, cat], 'f2f3 e7e5 g2g4 d8h4');
  await admin.client.adminUsers.delete({ id: cat.id, reason });
  await page.goto(`/matches/${matchId}`);
  await page.getByText('An opponent is no longer in the club').waitFor();
  expect(await button(page, 'Rematch').count()).toBe(0);
  await screenshot(page, 'explanations/deleted');

  const [dan, eve] = [await club.register(), await club.register()];
  const inPlay = await meetAtTable([ann, dan, eve], 'rummi', { turnSeconds: 600 });
  await admin.client.adminUsers.delete({ id: dan.id, reason });
  await page.goto(`/matches/${inPlay}`);
  await page.getByText('A player’s account has been deleted, so they will not be back.').waitFor();

  await admin.client.adminUsers.changeRole({ id: ann.id, role: 'moderator', reason });
  await page.goto('/admin/import');
  await page.getByRole('heading', { name: 'For admins only' }).waitFor();
});

test('a leader sees real names on her boards, and moves a pupil to her other class', async () => {
  const admin = await club.admin();
  const { id, leader, pupils } = await classOf(club, admin, ['Ada Roig', 'Biel Mas']);
  const other = await admin.client.adminGroups.create({ name: `Next of ${leader.name}`, kind: 'class' });
  await admin.client.groups.setMember({ id: other.id, userId: leader.id, role: 'leader' });
  await playMoves(await meetAtTable(pupils, 'chess'), pupils, 'f2f3 e7e5 g2g4 d8h4');
  const board = () => leader.client.leaderboards.get({ game: 'chess', kind: 'points', group: id });
  await expect.poll(async () => (await board()).entries).not.toEqual([]);

  const page = await openPage(club, leader, PHONE);
  await page.goto(`/groups/${id}?tab=boards`);
  await page.getByRole('table').getByText('Biel Mas').waitFor();
  await screenshot(page, 'explanations/class-board', { fullPage: true });
  await page.getByRole('tab', { name: 'Pupils' }).click();
  const row = page.getByRole('row').filter({ hasText: 'Ada Roig' });
  await button(row, 'Actions').click();
  await button(row, 'Move').click();
  await screenshot(page, 'explanations/move');
  await button(page.getByRole('dialog'), 'Move').click();
  await page.getByText('Ada Roig has moved class').first().waitFor();
  expect((await pupils[0].client.groups.own()).groups).toMatchObject([{ id: other.id }]);
});

test('rules follow a match’s options, a bot is chosen from the analysis board, and a trial is backed out of', async () => {
  const player = await club.guest();
  const page = await openPage(club, player, PHONE);
  await slowFrames(page);
  const dialog = page.getByRole('dialog');
  const seats = [{ type: 'me' }, { type: 'me' }];
  for (const [game, options, texts] of [
    ['ostrich', { redDice: 5, doubling: 'last' }, ['Roll five red dice', 'If your straggler is last']],
    ['rummi', { turnSeconds: 45, playOn: true }, ['A turn lasts 45 seconds', 'everyone passes in a row']],
  ]) {
    const { id } = await player.client.matches.create({ game, options, seats });
    await page.goto(`/matches/${id}`);
    await button(page, 'Rules').click();
    for (const text of texts) await dialog.getByText(text).waitFor();
  }

  await page.goto('/games/chess/analysis');
  await button(page.getByRole('main'), 'More').last().click();
  await page.getByRole('menuitem', { name: 'Play a bot from here' }).click();
  await field(dialog, 'Opponent').selectOption('beginner');
  await dialog.getByRole('radio', { name: 'Black' }).check();
  await screenshot(page, 'explanations/play-from-here');
  await button(dialog, 'Start the match').click();
  const shownMatch = () => player.client.matches.get({ id: page.url().split('/').at(-1) });
  await page.waitForURL(/matches/);
  expect((await shownMatch()).seats).toMatchObject([{ bot: 'beginner' }, { userId: player.id }]);

  await page.goto('/games/submarine/trials');
  await page.getByRole('button', { name: /^Ictíneo/ }).click();
  await button(page, 'Race').first().click();
  await button(page, 'Ready!').waitFor();
  const { id } = await shownMatch();
  await page.goBack();
  await expect.poll(async () => (await player.client.matches.get({ id })).status).toBe('aborted');
});
