import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultsIn, overflowOf } from '../support/accessibility';
import { openPage, PHONE, screenshot, sharedClub, shownOn } from '../support/browser';
import { tapMove } from '../support/chess-board';
import { uniqueName } from '../support/club-access';
import { button } from '../support/controls';
import { act, eventually } from '../support/matches';

const club = sharedClub();
const openTab = (page, name) => page.getByRole('tab', { name }).click();

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Looks at a tab on a desk's screen and on a phone's. */
async function inspect(page, name) {
  const size = page.viewportSize();
  await screenshot(page, name, { fullPage: true });
  expect(await faultsIn(page)).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => overflowOf(page)).toEqual([]);
  await screenshot(page, `${name}-phone`, { fullPage: true });
  await page.setViewportSize(size);
}

test('a whole lesson, from spreadsheet to report', { timeout: 300_000 }, async () => {
  const admin = await club.admin();
  const [teacherName, className] = [uniqueName('Teacher'), uniqueName('5 B ')];

  // An admin makes the teacher's account and the class, and names her its leader.
  const office = await openPage(club, admin);
  await office.goto('/admin/users');
  await button(office, 'Add members').click();
  await office.getByLabel('Their names').fill(teacherName);
  await office.getByRole('dialog').locator('[type=submit]').click();
  const password = await office.getByRole('dialog').locator('code').innerText();
  const client = club.visitor();
  const teacher = { name: teacherName, client, ...(await client.auth.login({ name: teacherName, password })) };
  await office.goto('/admin/groups');
  await button(office, 'New class').click();
  await office.getByLabel('Name', { exact: true }).fill(className);
  await button(office, 'Create').click();
  await button(office, 'Add a leader or a member').click();
  await office.getByRole('searchbox').fill(teacher.name);
  await button(office, 'As leader').click();
  await office.getByRole('row', { name: `${teacher.name} Leader` }).waitFor();
  await office.close();

  // She brings in her pupils.
  const desk = await openPage(club, teacher, { reducedMotion: 'reduce' });
  await desk.goto('/groups');
  await desk.getByRole('link', { name: className }).click();
  await desk.getByRole('link', { name: 'Go to the pupils' }).click();
  const id = new URL(desk.url()).pathname.split('/').at(-1);
  const list = 'Cognoms;Nom\r\nSoler;Núria\r\nVila;Pau\r\nXirau;Zoe\r\n';
  await desk
    .getByLabel('Choose a file')
    .setInputFiles({ name: '5B.csv', mimeType: 'text/csv', buffer: Buffer.from(list) });
  await button(desk, 'Create 3 accounts').click();
  const sheet = await downloaded(desk, button(desk, 'Download the passwords'));
  const cards = ['Núria Soler', 'Pau Vila'].map((realName) => {
    const [, name, password] = sheet.match(`"(.*)","(.*)",,"${realName}"`);
    return { name, password, realName };
  });

  // Núria signs in on a phone with what her card says, and Pau through the SDK. Zoe is absent.
  const phone = await openPage(club, null, PHONE);
  await phone.goto(`/sign-in?next=/groups/${id}`);
  await phone.getByLabel('Name').fill(cards[0].name);
  await phone.getByLabel('Password', { exact: true }).fill(cards[0].password);
  await phone.locator('form').getByRole('button', { name: 'Sign in' }).click();
  await phone.getByRole('region', { name: 'Chat' }).waitFor();
  expect(await phone.getByRole('tab').allInnerTexts()).toEqual([
    'Chat',
    'Homework',
    'Leaderboards',
    'Members',
    'Tournaments',
  ]);
  const pau = { client: club.visitor() };
  await pau.client.auth.login(cards[1]);

  // She lets them write, and takes one message out.
  await openTab(desk, 'Settings');
  await desk.getByLabel('How pupils talk').selectOption('text');
  await phone.getByRole('region', { name: 'Chat' }).getByRole('textbox').waitFor();
  await inspect(desk, 'class-settings');
  await pau.client.chat.say({ room: `group:${id}`, text: 'Chess is boring' });
  await phone.getByText('Chess is boring').waitFor();
  await screenshot(phone, 'class-pupil');
  await openTab(desk, 'Chat');
  await button(desk, 'Moderate this message of Pau Vila').waitFor();
  await inspect(desk, 'class-chat');
  await button(desk, 'Moderate this message of Pau Vila').click();
  await desk.getByRole('menuitem', { name: 'Remove the message' }).click();
  await button(desk, 'Remove the message').click();
  await phone.getByText('Chess is boring').waitFor({ state: 'detached' });

  // One click takes them to a match, which she watches.
  async function pair(previous) {
    await pau.client.me.get();
    await desk.getByLabel('Mode').selectOption('rapid');
    await button(desk, 'Pair the class').click();
    await phone.waitForURL(({ pathname }) => pathname.startsWith('/matches/') && !pathname.endsWith(`/${previous}`));
    return pau.client.matches.get({ id: phone.url().split('/').at(-1) });
  }
  await openTab(desk, 'Lesson');
  expect(await desk.getByLabel('Mode').inputValue()).toBe('blitz');
  const first = await pair();
  const tile = desk.getByRole('link', { name: /Núria Soler.*Chess/ });
  await tile.waitFor();
  await desk.getByRole('heading', { name: '2 of 3 here' }).waitFor();
  await inspect(desk, 'class-lesson');
  await tile.click();
  await desk.locator('[data-seq]').waitFor();
  for (const [ply, uci] of ['f2f3', 'e7e5', 'g2g4', 'd8h4'].entries()) {
    if (ply % 2 === first.seat) await act(pau, first.id, { type: 'move', uci });
    else await tapMove(phone, uci.slice(0, 2), uci.slice(2));
    await shownOn(
      phone,
      await eventually(() =>
        pau.client.matches.get({ id: first.id }).then((now) => now.turn > first.turn + ply && now),
      ),
    );
  }
  await eventually(async () => (await teacher.client.stats.result({ id: first.id })).match);

  // The bell rings in the middle of the second.
  await desk.goto(`/groups/${id}`);
  await pair(first.id);
  await button(desk, 'Stop play').click();
  await button(desk.getByRole('dialog'), 'Stop play').click();
  await phone.getByText('The lesson is over. It counts for nobody.').waitFor();
  await phone.getByText('The class’s leader has stopped play for now.').waitFor();
  expect(await button(phone, 'Rematch').count()).toBe(0);
  await screenshot(phone, 'class-bell');
  await button(desk, 'Allow play').waitFor();

  await openTab(desk, 'Leaderboards');
  const winner = cards[first.seat === 1 ? 1 : 0];
  await desk.getByRole('row', { name: winner.name }).waitFor();
  await inspect(desk, 'class-board');
  await openTab(desk, 'Report');
  const cellsOf = (name) => desk.getByRole('row', { name }).getByRole('cell').allInnerTexts();
  await expect.poll(async () => (await cellsOf(winner.realName)).slice(1, 5)).toEqual(['1', '1', '0', '0']);
  expect((await cellsOf('Zoe Xirau')).slice(1, 6)).toEqual(['0', '0', '0', '0', '0']);
  await desk.getByLabel('Chart').selectOption({ index: 2 });
  await desk
    .getByRole('listitem')
    .filter({ hasText: winner.realName })
    .getByText(/^\+\d+$/)
    .waitFor();
  await inspect(desk, 'class-report');
  expect(await downloaded(desk, desk.getByRole('link', { name: 'Download as CSV' }))).toContain(
    `"${winner.realName}","${winner.name}",1,1,0,0,`,
  );
});

test('a member founds a team, lets in one who asks, and closes it', { timeout: 200_000 }, async () => {
  const name = uniqueName('Night owls ');
  const founder = await openPage(club, await club.register(), {
    locale: 'es-ES',
    viewport: { width: 1024, height: 700 },
  });
  await founder.goto('/groups');
  await button(founder, 'Fundar un equipo').click();
  await founder.getByLabel('Nombre', { exact: true }).fill(name);
  await founder.getByLabel('Descripción').fill('Jugamos los martes.');
  await button(founder.getByRole('dialog'), 'Fundar un equipo').click();
  await founder.getByRole('heading', { name }).waitFor();

  const joiner = await openPage(club, await club.register(), { ...PHONE, locale: 'ca-ES' });
  await joiner.goto('/groups');
  await joiner.getByRole('searchbox').fill(name);
  await joiner.getByRole('link', { name }).waitFor();
  await screenshot(joiner, 'teams', { fullPage: true });
  await joiner.getByRole('link', { name }).click();
  await button(joiner, 'Demana d’entrar-hi').click();
  await joiner.getByText('Esperant resposta').waitFor();

  await founder.reload();
  await button(founder, 'Admitir').waitFor();
  await inspect(founder, 'team-members');
  await button(founder, 'Admitir').click();
  await founder.getByText('2 personas').waitFor();
  await joiner.reload();
  await joiner.getByRole('region', { name: 'Xat' }).getByRole('textbox').fill('Bona nit');
  await joiner.keyboard.press('Enter');
  await openTab(founder, 'Chat');
  await founder.getByRole('log').getByText('Bona nit').waitFor();

  await openTab(founder, 'Ajustes');
  await button(founder, 'Cerrar el equipo').click();
  await button(founder.getByRole('dialog'), 'Cerrar el equipo').click();
  await founder.getByText('Aún no estás en ningún grupo').waitFor();
});
