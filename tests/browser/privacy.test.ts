import { afterAll, expect, test } from 'vitest';
import { openPage, PHONE, screenshot } from '../support/browser';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';

const club = await startClub({ site: true, anyLayout: true });
afterAll(() => club.stop());
const admin = await club.admin();

test('an admin closes the club, and a guest’s open tab is left with the door and the rules', async () => {
  const member = await club.register();
  const page = await openPage(club, await club.guest(), PHONE);
  expect((await page.goto('/lobby')).headers()['x-robots-tag']).toBe('noindex');
  await page.getByRole('region', { name: 'Chat' }).waitFor();

  const desk = await openPage(club, admin);
  await desk.goto('/admin/switches');
  await desk.getByRole('switch', { name: 'Members only' }).click();
  await page.getByText('This club is for its members only.').waitFor();
  await page.getByRole('link', { name: 'Chess' }).waitFor();
  await screenshot(page, 'privacy-door');
  await screenshot(desk, 'privacy-switches', { fullPage: true });

  await page.getByRole('link', { name: 'Chess' }).click();
  await page.getByText('Only the club’s members can play here.').waitFor();
  await page.getByRole('tab', { name: 'Rules' }).waitFor();
  await screenshot(page, 'privacy-rules');

  await page.goto('/leaderboards?game=chess');
  await page.getByLabel('Name').fill(member.name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.locator('form').getByRole('button', { name: 'Sign in' }).click();
  await page.waitForURL('/leaderboards?game=chess');
  await page.getByRole('heading', { name: 'Leaderboards' }).waitFor();
});

test('a member is made a pupil, who talks in phrases and is nameless to others, and is released', async () => {
  const child = await club.register('Zoe Xirau');
  const desk = await openPage(club, admin);
  async function perform(action) {
    await desk.getByRole('button', { name: action }).click();
    await desk.getByRole('dialog').getByLabel('Reason').fill('Asked by her school');
    await desk.getByRole('dialog').getByRole('button', { name: action }).click();
  }
  await desk.goto(`/admin/users/${child.id}`);
  await perform('Make a pupil');
  await desk.getByText('Signs in as').waitFor();
  await screenshot(desk, 'privacy-console-pupil');

  const page = await openPage(club, child, PHONE);
  await page.goto('/settings');
  await page.getByRole('tab', { name: 'Account' }).click();
  await page
    .getByText((await child.client.me.get()).name)
    .last()
    .waitFor();
  await page.getByText('Real name', { exact: true }).waitFor();
  const offered = () => page.getByRole('tabpanel').getByRole('button').allInnerTexts();
  await expect.poll(offered).toEqual(['Change password', 'Start now', 'Download']);
  await screenshot(page, 'privacy-pupil-settings', { fullPage: true });
  await page.goto('/lobby');
  await page.getByRole('region', { name: 'Chat' }).getByRole('button', { name: 'Good luck' }).waitFor();
  expect(await page.getByRole('textbox', { name: 'Message' }).count()).toBe(0);

  const seats = [{ type: 'me' }, { type: 'me' }];
  const { id } = await child.client.matches.create({ game: 'chess', seats, visibility: 'public' });
  const outsider = await openPage(club, await club.register(), { locale: 'ca' });
  await outsider.goto(`/matches/${id}`);
  await outsider.getByText('Anònim 1').first().waitFor();
  await screenshot(outsider, 'privacy-nameless');

  await perform('Make an ordinary member');
  await desk.getByRole('heading', { name: 'Zoe Xirau', exact: true }).waitFor();
  await page.getByRole('textbox', { name: 'Message' }).waitFor();
});
