import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { faultsIn } from '../support/accessibility';
import { openPage, PHONE, screenshot } from '../support/browser';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';
import { CLIENT, startOpenIdProvider } from '../support/openid-provider';

const NAME = 'Escola <Mar> & Cel, club de jocs';
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" onload="throw new Error('ran')">
  <circle cx="5" cy="5" r="5" fill="#0055cc"/></svg>`;

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const field = (within, label) => within.getByLabel(label, { exact: true });
const visit = (page, name) => page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();

async function inDialog(page, opener, typed, action = 'Save') {
  await press(page, opener);
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(typed)) {
    await (value.label ? field(dialog, label).selectOption(value) : field(dialog, label).fill(value));
  }
  await press(dialog, action);
  await dialog.waitFor({ state: 'detached' });
}

async function atProvider(page, who) {
  await field(page, 'Who').fill(who);
  await press(page, 'Enter');
}

test('a school names its club and signs its people in with its own provider', { timeout: 400_000 }, async () => {
  const club = await startClub({ site: true, anyLayout: true });
  onTestFinished(() => club.stop());
  const school = await startOpenIdProvider(club.url);
  onTestFinished(() => school.stop());
  const person = (name, groups) => ({ name, groups, email: 'someone@school.example', email_verified: true });
  school.people.set('head', person('The Head', [])).set('nuria', person('Núria Soler', ['5b']));
  school.people.set('teacher', person('Marta Puig', ['staff']));
  const calm = { reducedMotion: 'reduce' };

  // 1. The first run.
  const head = await openPage(club, null, calm);
  await head.goto(club.setUpLink);
  await field(head, 'Name').fill('Head');
  await field(head, 'Password').fill(PASSWORD);
  await press(head, 'Become the admin');
  await field(head, 'The club’s name').fill(NAME);
  await press(head, 'Next');
  await head.getByRole('radio', { name: /^A school/ }).check();
  await screenshot(head, 'door-first-run');
  await press(head, 'Open the club');
  await head.waitForURL('**/admin/groups');
  await head.getByRole('banner').getByText(NAME).waitFor();
  expect(await club.visitor().club.get()).toMatchObject({ closed: true, switches: { registration: 'closed' } });

  // 2. Its look.
  await visit(head, 'Name and look');
  await field(head, 'Choose a picture').setInputFiles({
    name: 'a.svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from(LOGO),
  });
  await head.locator('#site-header img').waitFor();
  await inDialog(head, 'Change the colour', { Colour: '#ff2266' });
  await inDialog(head, 'Change the welcome', { Welcome: 'Fridays in the <library>.' });
  await inDialog(head, 'Write the rules', { Text: '# Be kind\n- Say **good game**\n\n<img src=x onerror=alert(1)>' });
  await screenshot(head, 'door-brand');
  const manifest = await (await fetch(`${club.url}/manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ name: NAME, background_color: expect.stringMatching(/^#[78]/) });
  const icon = PNG.sync.read(Buffer.from(await (await fetch(club.url + manifest.icons[0].src)).arrayBuffer()));
  expect([...icon.data.subarray((96 * 192 + 96) * 4).subarray(0, 3)]).toEqual([0, 0x55, 0xcc]);

  // 3. Its provider.
  await head.request.post('/api/v1/admin/groups', { data: { name: '5 B', kind: 'class' } });
  await visit(head, 'Single sign-on');
  await inDialog(head, 'Add the provider', {
    'Name on the button': 'School',
    Issuer: school.issuer,
    'Client ID': CLIENT.clientId,
    'Client secret': CLIENT.clientSecret,
  });
  await inDialog(head, 'Change who comes in', {
    'Allowed domains': '@school.example',
    'New accounts': { label: 'Also anyone in a group below' },
  });
  await inDialog(head, 'Add a rule', { 'Value in the claim': '5b' });
  await inDialog(head, 'Add a rule', { 'Value in the claim': 'staff', Role: { label: 'Leader' } });
  await inDialog(head, 'Link my account', { Password: PASSWORD }, 'Continue with School');
  await atProvider(head, 'head');
  await head.getByRole('switch', { name: 'Passwords' }).click();
  await press(head.getByRole('alertdialog').or(head.getByRole('dialog')), 'Switch off');
  await head.getByRole('switch', { name: 'Passwords', checked: false }).waitFor();
  await screenshot(head, 'door-sso', { fullPage: true });
  expect(await faultsIn(head)).toEqual([]);

  // 4. A pupil, on a phone, from a link to the lobby.
  const pupil = await openPage(club, null, { ...PHONE, ...calm, colorScheme: 'dark' });
  const html = await (await pupil.goto('/club/rules')).text();
  expect(html).toContain('<title>Club rules · Escola &lt;Mar&gt; &amp; Cel');
  expect(html).not.toMatch(/>[^<]*Ludoteca</);
  await pupil.getByRole('heading', { name: 'Be kind' }).waitFor();
  await pupil.getByText('<img src=x onerror=alert(1)>').waitFor();
  await pupil.goto('/lobby');
  await pupil.getByRole('button', { name: /^Use a card/ }).waitFor();
  await pupil.getByText('Fridays in the <library>.').waitFor();
  await screenshot(pupil, 'door-sign-in');
  expect(await faultsIn(pupil)).toEqual([]);
  school.isDown = true;
  await press(pupil, 'Continue with School');
  await pupil.getByText('The sign-in provider is not answering.').waitFor();
  school.isDown = false;
  await press(pupil, 'Continue with School');
  await atProvider(pupil, 'nuria');
  await pupil.getByText('You will play under a made-up name.').waitFor();
  await screenshot(pupil, 'door-newcomer');
  await press(pupil, 'Create my account');
  await pupil.waitForURL('**/lobby');
  expect(await (await pupil.request.get('/api/v1/me/account')).json()).toMatchObject({
    pupil: { realName: 'Núria Soler' },
  });
  await pupil.goto('/');
  await pupil.getByText('Good to see you').waitFor();
  await screenshot(pupil, 'door-home');

  // 5. A teacher, who has no password to confirm a sensitive edit with.
  const teacher = await openPage(club, null, calm);
  await teacher.goto('/sign-in?next=/settings%23sign-ins');
  await press(teacher, 'Continue with School');
  await atProvider(teacher, 'teacher');
  await field(teacher, 'Name').fill('Ms P');
  await press(teacher, 'Create my account');
  await press(teacher, 'New token');
  await teacher.getByText('First confirm that it is you.').waitFor();
  await screenshot(teacher, 'door-confirm');
  await press(teacher, 'Continue with School');
  await atProvider(teacher, 'teacher');
  await press(teacher, 'New token');
  await teacher.getByText('You have just confirmed').waitFor();
  await field(teacher, 'What is it for?').fill('Marks');
  await press(teacher, 'Create');
  await teacher.getByText('Copy it now').waitFor();
  const { identities } = await (await teacher.request.get('/api/v1/me/data')).json();
  expect(identities).toMatchObject([{ issuer: school.issuer, subject: 'teacher' }]);

  // 6. Its language.
  await visit(head, 'Name and look');
  await inDialog(head, 'Change the language', { 'Default language': { label: 'Català' } });
  await head.getByRole('heading', { name: 'Nom i aspecte' }).waitFor();
  await screenshot(head, 'door-catalan');
  expect(club.errorsLogged()).toEqual([]);
});
