import { readFileSync } from 'node:fs';
import { SIGN_IN_COOKIE } from '@ludoteca/service-kit';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { PASSWORD, uniqueName } from '../support/club-access';

const club = sharedClub();

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const whoIs = async (page) => (await page.request.get('/api/v1/me')).json();

test('a guest registers on a phone, is told of a taken name, and stays the same player', async () => {
  const [guest, other, name] = [await club.guest(), await club.register(), uniqueName('Núria')];
  const page = await openPage(club, guest, PHONE);
  await page.goto('/register?next=/settings');
  await page.getByText('Your matches, ratings and points come with you').waitFor();
  await field(page, 'Name').fill(other.name.toUpperCase());
  await field(page, 'Password').fill(PASSWORD);
  await press(page, 'Register');
  await page.getByText('Someone has this name already.').waitFor();
  await screenshot(page, 'register-phone');
  await field(page, 'Name').fill(name);
  await press(page, 'Register');
  await page.waitForURL(`${club.url}/settings`);
  expect(await whoIs(page)).toMatchObject({ id: guest.id, name, guest: false });

  await page.getByRole('radio', { name: 'Dark' }).last().check();
  await page.getByRole('switch', { name: 'Music' }).click();
  await expect
    .poll(async () => (await guest.client.me.settings()).settings)
    .toMatchObject({ theme: 'dark', music: false, effects: true });
  await screenshot(page, 'settings-phone');
});

test('a reset link gives a new password, and signing in never leads off the site', async () => {
  const [admin, player] = [await club.admin(), await club.register()];
  const { url } = await admin.client.adminUsers.resetLink({ id: player.id, reason: 'Forgot' });
  const page = await openPage(club);
  await page.goto(url);
  await field(page, 'New password').fill('a fresh start');
  await press(page, 'Save');
  await page.getByText(`${player.name}, you can sign in`).waitFor();

  await page.goto('/sign-in?next=//127.0.0.1:1/');
  await field(page, 'Name').fill(player.name);
  await field(page, 'Password').fill(PASSWORD);
  await press(page.getByRole('main'), 'Sign in');
  await page.getByText('The name or the password is wrong.').waitFor();
  await screenshot(page, 'sign-in');
  await field(page, 'Password').fill('a fresh start');
  await press(page.getByRole('main'), 'Sign in');
  await page.waitForURL(`${club.url}/`);
  expect((await whoIs(page)).id).toBe(player.id);
});

test('a player renames, makes and revokes a token, takes their data and leaves', async () => {
  const [player, name] = [await club.register(), uniqueName('Renamed')];
  const page = await openPage(club, player);
  const dialog = page.getByRole('dialog');
  await page.goto('/settings');
  await page.getByRole('tab', { name: 'Sign-ins' }).click();
  await press(page, 'New token');
  await field(dialog, 'What is it for?').fill('My bot');
  await field(dialog, 'Password').fill(PASSWORD);
  await press(dialog, 'Create');
  const script = club.visitor();
  script.transport.token = await dialog.locator('code').innerText();
  expect((await script.me.get()).id).toBe(player.id);
  await press(dialog, 'Close');
  await screenshot(page, 'settings-sign-ins');
  await press(page, 'Revoke');
  await press(dialog, 'Revoke');
  await expect.poll(() => script.me.get().catch(({ status }) => status)).toBe(401);

  await page.getByRole('tab', { name: 'Account' }).click();
  await press(page, 'Change name');
  await field(dialog, 'Name').fill(name);
  await press(dialog, 'Save');
  await page.getByRole('button', { name: 'Your account' }).filter({ hasText: name }).waitFor();
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).account.name).toBe(name);
  await screenshot(page, 'settings-account');

  await press(page, 'Delete my account');
  await field(dialog, 'Password').fill(PASSWORD);
  await press(dialog, 'Delete my account');
  await page.waitForURL(`${club.url}/`);
  await expect(player.client.me.get()).rejects.toMatchObject({ status: 401 });
});

test('a remote sign-out leaves nothing of the user, and a tab acts only as whom it shows', async () => {
  const [ann, ben, guest] = [await club.register(), await club.register(), await club.guest()];
  const email = `${ann.id}@example.org`;
  await ann.client.me.changeEmail({ password: PASSWORD, email });
  const page = await openPage(club, ann);
  await page.goto('/settings');
  await page.getByRole('tab', { name: 'Account' }).click();
  await page.getByText(email).waitFor();
  await page.evaluate((text) => [localStorage, sessionStorage].map((store) => store.setItem('draft', text)), email);
  await ann.client.auth.logout();
  await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).click();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(ann.id);
  // With the refetch held back, whatever is shown comes from the tab's memory.
  await page.route('**/me/account', () => {});
  await field(page, 'Name').fill(ben.name);
  await field(page, 'Password').fill(PASSWORD);
  await press(page.getByRole('main'), 'Sign in');
  await page.waitForURL(`${club.url}/settings`);
  const asked = page.waitForRequest('**/me/account');
  await page.getByRole('tab', { name: 'Account' }).click();
  await asked;
  expect(await page.locator('body').innerText()).not.toMatch(new RegExp(`${ann.name}|${email}`));

  const tab = await openPage(club, guest);
  const shows = (name) => tab.getByRole('button', { name: 'Your account' }).filter({ hasText: name }).waitFor();
  await tab.goto('/lobby');
  await tab.getByRole('textbox', { name: 'Message' }).fill('Typed by a guest');
  await tab.context().addCookies([{ name: SIGN_IN_COOKIE, value: ben.token, url: club.url }]);
  await tab.keyboard.press('Enter');
  await tab.getByText('Someone else has signed in on this browser').waitFor();
  await shows(ben.name);
  expect(await tab.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('');
  expect(JSON.stringify(await ben.client.chat.history({ room: 'lobby' }))).not.toContain('Typed by a guest');

  const other = await tab.context().newPage();
  await other.request.post('/api/v1/auth/login', { data: { name: ann.name, password: PASSWORD } });
  await other.goto('/');
  await shows(ann.name);
});

test('an admin turns on two-factor sign-in, and is then asked for a code', async () => {
  const admin = await club.admin();
  const page = await openPage(club, admin);
  const dialog = page.getByRole('dialog');
  await page.goto('/settings');
  await page.getByRole('tab', { name: 'Account' }).click();
  await press(page, 'Turn on');
  await field(dialog, 'Password').fill(PASSWORD);
  await press(dialog, 'Continue');
  const totp = new TOTP({ secret: await dialog.locator('code').innerText() });
  await screenshot(page, 'two-factor');
  await field(dialog, 'Code').fill(totp.generate());
  await press(dialog, 'Turn on');
  await page.getByText('Signing in also needs a code').waitFor();

  await page.context().clearCookies();
  await page.goto('/sign-in?next=/admin/users');
  await field(page, 'Name').fill(admin.name);
  await field(page, 'Password').fill(PASSWORD);
  await press(page.getByRole('main'), 'Sign in');
  await field(page, 'Code').waitFor();
  await field(page, 'Code').fill(totp.generate({ timestamp: Date.now() + 30_000 }));
  await press(page.getByRole('main'), 'Sign in');
  await page.getByRole('heading', { name: 'Users' }).waitFor();
});
