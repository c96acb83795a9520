import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { startClub } from '../support/club';
import { PASSWORD, uniqueName } from '../support/club-access';

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const visit = (page, name) => page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();

async function downloaded(page, click) {
  const [file] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFileSync(await file.path(), 'utf8');
}

describe('users', () => {
  const club = sharedClub();

  test('an admin finds a user and does each thing to them, and the audit log says so', async () => {
    const [admin, player, newName] = [await club.admin(), await club.register(), uniqueName('Polite')];
    await player.client.saves.put({ game: 'chess', slot: 'notes', data: { opening: '<b>Sicilian</b>' } });
    const page = await openPage(club, admin);
    const dialog = page.getByRole('dialog');
    const stored = () => admin.client.adminUsers.get({ id: player.id });
    async function perform(action, fill = async () => {}) {
      await press(page, action);
      await fill();
      await field(dialog, 'Reason').fill(`${action}, for ${player.id}`);
      await press(dialog, action);
      await (action === 'Issue a reset link'
        ? dialog.getByText('/reset#').waitFor()
        : dialog.waitFor({ state: 'hidden' }));
    }

    await page.goto('/admin/users');
    await page.getByRole('table').waitFor();
    await screenshot(page, 'admin-users');
    await field(page, 'Search').fill(player.name.toLowerCase());
    await expect.poll(() => page.getByRole('row').count()).toBe(2);
    expect(await downloaded(page, () => page.getByRole('link', { name: 'Export CSV' }).click())).toContain(player.id);
    await page.getByRole('link', { name: player.name }).click();

    await perform('Rename', () => field(dialog, 'Name').fill(newName));
    await perform('Mute');
    await perform('Adjust points', () => field(dialog, 'Amount').fill('25'));
    await perform('Change role', () => field(dialog, 'Role').selectOption('Moderator'));
    await perform('End sign-ins');
    expect(await stored()).toMatchObject({
      name: newName,
      role: 'moderator',
      points: { spendable: 25 },
      signIns: [],
      mutedUntil: expect.any(String),
    });
    await perform('Ban', () => field(dialog, 'For how long').selectOption('For good'));
    await page.getByText('Banned for good').waitFor();
    await screenshot(page, 'admin-user', { fullPage: true });
    await perform('Lift the ban');
    await admin.client.adminUsers.mute({ id: player.id, reason: 'Worse', until: '2999-06-01T00:00:00Z' });
    await perform('Unmute');
    await page.getByText('Someone changed this while your page was open').waitFor();
    await page.getByText(/^Muted until \d.*2999/).waitFor();
    await perform('Unmute');
    expect(await stored()).toMatchObject({ ban: null, mutedUntil: null });
    await perform('Issue a reset link');
    await press(dialog, 'Close');
    await page.getByRole('tab', { name: 'Saves' }).click();
    await press(page, 'View');
    await dialog.getByText('"opening": "<b>Sicilian</b>"').waitFor();
    await press(dialog, 'Close');
    expect(await downloaded(page, () => perform('Export data'))).toContain(newName);
    await perform('Delete');
    await expect(stored()).rejects.toMatchObject({ status: 404 });

    await page.waitForURL('**/admin/users');
    await visit(page, 'Audit log');
    await page.getByRole('heading', { name: 'Audit log' }).waitFor();
    await field(page, 'Search').fill(`ban, for ${player.id}`);
    await expect
      .poll(() => page.getByRole('row').allInnerTexts())
      .toEqual([
        expect.any(String),
        expect.stringMatching(`${admin.name}\\s+Unbanned a deleted account`),
        expect.stringMatching(`${admin.name}\\s+Banned a deleted account`),
      ]);
    await screenshot(page, 'admin-audit');
  });

  test('a teacher imports a class on a phone, sees the bad row, and gets the passwords', async () => {
    const [admin, name, group] = [await club.admin(), uniqueName('Iñaki'), uniqueName('5è ')];
    const page = await openPage(club, admin, PHONE);
    await page.goto('/admin/import');
    const list = `Tardor;;\r\n\r\nQui;Contrasenya;On\r\n${name};;${group}\r\nPau;curta;${group}\r\n`;
    const buffer = Buffer.from(list, 'latin1');
    await page.getByLabel('Choose a file').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
    await page.getByText('Say which column holds the names.').waitFor();
    for (const [heading, meaning] of Object.entries({ Qui: 'Name', Contrasenya: 'Password', On: 'Class' }))
      await field(page, heading).selectOption(meaning);
    const badRow = page.getByRole('row', { name: new RegExp(`^5 Pau ${group}.*password`) });
    await badRow.waitFor();
    await field(page, 'Encoding').selectOption('utf-8');
    await page.getByRole('row', { name: /^4 .*A letter in this row cannot be read/ }).waitFor();
    await screenshot(page, 'admin-import-lost-letter', { fullPage: true });
    await field(page, 'Encoding').selectOption('windows-1252');
    await badRow.waitFor();
    await screenshot(page, 'admin-import-phone', { fullPage: true });
    await press(page, 'Create 1 account');
    const sheet = await downloaded(page, () => press(page, 'Download the passwords'));
    const [, signInName, password] = sheet.match(`"(.*)","(.*)",,"${name}"`);
    const { user } = await club.visitor().auth.login({ name: signInName, password });

    const [{ id }] = (await admin.client.adminGroups.list({ search: group })).groups;
    const dialog = page.getByRole('dialog');
    await page.goto(`/groups/${id}?tab=pupils`);
    await press(page, 'Add pupils');
    await field(dialog, 'Their real names').fill(`${name}\nEva Mas`);
    await press(dialog, 'Add pupils');
    await dialog.getByRole('row', { name: /Here already/ }).waitFor();
    await press(dialog, 'Close');
    await screenshot(page, 'class-pupils-phone', { fullPage: true });
    await press(page, 'Sign-in cards');
    await page.evaluate('window.print = () => {}');
    await press(dialog, 'Print the cards');
    await page.emulateMedia({ media: 'print' });
    await page.setViewportSize({ width: 720, height: 400 });
    await expect
      .poll(() => page.locator('body').innerText())
      .toMatch(new RegExp(`^Eva Mas.*${signInName}\\s+Password\\s+${password}\\s*$`, 's'));
    await screenshot(page, 'class-cards-printed');
    await page.emulateMedia({ media: 'screen' });

    await page.setViewportSize(PHONE.viewport);
    await page.goto(`/admin/users?search=${encodeURIComponent(name)}`);
    await page
      .getByRole('row', { name: new RegExp(name) })
      .getByRole('checkbox')
      .check();
    await field(page, 'With the 1 chosen').selectOption('Ban');
    await screenshot(page, 'admin-bulk-phone');
    await press(page, 'Apply');
    await field(dialog, 'Reason').fill('Has left the school');
    await press(dialog, 'Ban');
    await dialog.getByText('1 done, 0 refused.').waitFor();
    expect((await admin.client.adminUsers.get({ id: user.id })).ban.reason).toBe('Has left the school');

    await page.goto(`/groups/${id}?tab=pupils`);
    await press(page, 'Delete the class');
    await field(dialog, 'Reason').fill('The year is over');
    await press(dialog, 'Delete the class');
    await page.waitForURL('/groups');
    await expect(admin.client.adminUsers.get({ id: user.id })).rejects.toMatchObject({ status: 404 });
  });
});

test('the operator opens a new club, announces something, sets its switches and invites a pupil', async ({
  onTestFinished,
}) => {
  const club = await startClub({ site: true, anyLayout: true });
  onTestFinished(() => club.stop());
  const page = await openPage(club);
  const dialog = page.getByRole('dialog');
  await page.goto(club.setUpLink);
  await field(page, 'Name').fill('Operator');
  await field(page, 'Password').fill(PASSWORD);
  await press(page, 'Become the admin');

  await visit(page, 'Announcements');
  await press(page, 'New announcement');
  await field(dialog, 'Title').fill('Spring <cup>');
  await field(dialog, 'Text').fill('On Friday, in the library.');
  await press(dialog, 'Publish');
  await page.getByRole('article').getByText('Spring <cup>').waitFor();
  await screenshot(page, 'admin-announcements');

  const colleague = (method, path, data) => page.request.fetch(`/api/v1/admin/${path}`, { method, data });
  const [{ id, title }] = (await club.visitor().club.get()).announcements;
  await press(page, 'Edit');
  await colleague('PUT', `announcements/${id}`, { title, text: 'Moved to Monday.' });
  await press(dialog, 'Publish');
  await dialog.getByRole('paragraph').filter({ hasText: 'Moved to Monday.' }).waitFor();
  await screenshot(page, 'admin-changed-meanwhile');
  await press(dialog, 'Publish');
  await page.getByRole('article').getByText('On Friday').waitFor();

  const late = await openPage(club, null, PHONE);
  await late.goto('/register');
  await field(late, 'Name').fill('Latecomer');
  await field(late, 'Password').fill('short');
  await press(late, 'Register');
  await late.getByText(/needs at least \d+ characters/).waitFor();

  await visit(page, 'Switches');
  await page.getByRole('radio', { name: 'By invitation' }).click();
  await page.getByRole('radio', { name: 'Preset phrases' }).click();
  await press(page, 'Edit the list');
  await field(dialog, 'Words, one to a line').fill('darn\n\nheck*\n');
  await colleague('PATCH', 'switches', { filteredWords: ['turnip'] });
  await press(dialog, 'Save');
  await page.getByText('Words on the list: 3').waitFor();
  await page.getByRole('switch', { name: 'Chess' }).click();
  await field(dialog, 'Reason').fill('Exam week');
  await press(dialog, 'Switch off');
  await page.getByRole('switch', { name: 'Maintenance mode' }).click();
  await field(dialog, 'Reason').fill('Upgrade');
  await press(dialog, 'Start maintenance');
  await expect
    .poll(async () => (await club.visitor().club.get()).switches)
    .toMatchObject({ registration: 'invite-only', chat: 'phrases', disabledGames: ['chess'], maintenance: true });
  await screenshot(page, 'admin-switches', { fullPage: true });
  await field(late, 'Password').fill(PASSWORD);
  await press(late, 'Register');
  await late.getByLabel('Invitation code').waitFor();
  await late.getByText('You need an invitation code.').waitFor();
  await late.getByText('The club is closing for maintenance.').waitFor();
  await screenshot(late, 'register-late');
  await late.close();

  await visit(page, 'Invitations');
  await press(page, 'New invitation');
  await field(dialog, 'Who it is for').fill('Class 5');
  await press(dialog, 'Create');
  const link = await dialog.getByText('/register#').innerText();
  await screenshot(page, 'admin-invitations');

  const pupil = await openPage(club);
  await pupil.goto(link);
  await field(pupil, 'Invitation code').waitFor();
  await field(pupil, 'Name').fill('Pupil');
  await field(pupil, 'Password').fill(PASSWORD);
  await press(pupil, 'Register');
  await pupil.getByRole('heading', { name: 'Spring <cup>' }).waitFor();

  await colleague('PATCH', 'switches', { registration: 'closed' });
  const guest = await openPage(club, await club.guest());
  await guest.goto('/friends');
  await guest.getByText('The club is closing for maintenance.').waitFor();
  await guest.getByRole('button', { name: 'Your account' }).waitFor();
  expect(await guest.locator('a[href^="/register"]').count()).toBe(0);
  await guest.close();
  await Promise.all([page.close(), pupil.close()]);
});
