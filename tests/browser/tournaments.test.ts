import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import ca from '../../apps/web/messages/ca/tournaments.json';
import { faultsIn, overflowOf } from '../support/accessibility';
import { openPage, PHONE, screenshot, shownOn, slowFrames } from '../support/browser';
import { startClub } from '../support/club';
import { button, confirmed } from '../support/controls';
import { act, eventually, playMoves } from '../support/matches';
import { cardOf, correct, enterClass, exported, idOf, organise, outOfSight, rowOf } from '../support/tournament-pages';

const PROJECTOR = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };
const DAY_MS = 86_400_000;
const LONG = { timeout: 300_000 };

let club;
let admin;
const begun = new Set();

beforeAll(async () => {
  // Most players here have no page open, and must not lose for it however slow the machine is.
  const patience = { LUDOTECA_GRACE_SECONDS: '600' };
  club = await startClub({ site: true, anyLayout: true, env: { LUDOTECA_TOURNAMENT_BREAK_SECONDS: '1', ...patience } });
  admin = await club.admin();
}, 200_000);
afterAll(() => club?.stop());

async function openClass(name) {
  const teacher = await club.register();
  const { id } = await admin.client.adminGroups.create({ name, kind: 'class' });
  await admin.client.groups.setMember({ id, userId: teacher.id, role: 'leader' });
  /** Signed in, and present in the club. */
  async function addPupils(...realNames) {
    const { pupils } = await teacher.client.groups.addPupils({
      id,
      pupils: realNames.map((realName) => ({ realName })),
    });
    const signIn = async ({ name, password, realName }) => {
      const client = club.visitor();
      const { token, user } = await client.auth.login({ name, password });
      const lobby = client.joinLobby();
      onTestFinished(() => lobby.close());
      return { ...user, realName, token, client };
    };
    return Promise.all(pupils.map(signIn));
  }
  return { id, teacher, addPupils };
}

async function entered(id, count) {
  const players = await Promise.all(Array.from({ length: count }, () => club.guest()));
  for (const { client } of players) await client.tournaments.enter({ id });
  return players;
}

function arrive(players) {
  for (const { client } of players) {
    const lobby = client.joinLobby();
    onTestFinished(() => lobby.close());
  }
}

/** Waits for that many new matches, makes their first moves, and gives each with its players in seat order. */
async function beginMatches({ client }, id, pupils, count) {
  const live = await eventually(async () => {
    const { pairings } = await client.tournaments.get({ id });
    const playing = pairings.filter(({ status, matchIds }) => status === 'playing' && !begun.has(matchIds[0]));
    return playing.length === count && playing;
  });
  const withSeats = async ({ matchIds: [id] }) => {
    begun.add(id);
    const { seats } = await eventually(() => client.matches.get({ id }));
    const seated = seats.map(({ userId }) => pupils.find((pupil) => pupil.id === userId));
    await playMoves(id, seated, 'e2e4 e7e5');
    return { id, seated };
  };
  return Promise.all(live.map(withSeats));
}

/** Whoever comes first among the pupils wins. */
async function endMatch({ id, seated }, pupils) {
  await act(
    pupils.findLast((pupil) => seated.includes(pupil)),
    id,
    { type: 'resign' },
  );
}

test(
  'a teacher runs her class’s Swiss to the podium, with a latecomer, a leaver, a correction and a restart',
  LONG,
  async () => {
    const { id: groupId, teacher, addPupils } = await openClass('5 A');
    const pupils = await addPupils('Ada Puig', 'Biel Roca', 'Cloe Mas', 'Dani Vila');
    const [ada] = pupils;
    const [desk, phone] = [await openPage(club, teacher), await openPage(club, ada, PHONE)];

    await desk.goto(`/groups/${groupId}?tab=tournaments`);
    await button(desk, 'Organise one').click();
    await desk.getByLabel('Name', { exact: true }).fill('Friday Swiss');
    await desk.getByLabel('Rounds').fill('2');
    await desk.getByRole('switch', { name: 'Choose the options' }).click();
    await desk.getByLabel('Seconds each').fill('300');
    await desk.getByLabel('Increment').fill('0');
    await screenshot(desk, 'tournament-new');
    await button(desk, 'Open the sign-up').click();
    await enterClass(desk);
    const id = idOf(desk);
    await phone.goto(`/tournaments/${id}`);
    await phone.getByText('You are signed up').waitFor();
    await phone.getByText(/Chess · .*5\+0 · .*Swiss/).waitFor();
    await confirmed(desk, 'Start now');

    const first = await beginMatches(teacher, id, pupils, 2);
    const [own, other] = [true, false].map((isOwn) => first.find(({ seated }) => seated.includes(ada) === isOwn));
    await phone.waitForURL(`**/matches/${own.id}`);
    expect((await ada.client.matches.get(own)).options.clock).toEqual({ initial: 300, increment: 0 });
    await button(desk, 'Pause').click();
    await button(desk, 'Go on').waitFor();
    await phone.locator('[data-board]').waitFor();
    await club.restart();
    for (const match of [other, own]) await endMatch(match, pupils);
    await phone.getByText('Going back to the tournament').waitFor();
    await screenshot(phone, 'tournament-return-phone');
    await phone.getByText('The organiser has paused the tournament').waitFor();

    const [declared, wronged] = pupils.filter((pupil) => other.seated.includes(pupil));
    await correct(desk, cardOf(desk, declared.realName), `${wronged.realName} wins`);
    await cardOf(phone, wronged.name).getByText('says the organiser').waitFor();

    const [eva] = await addPupils('Eva Sol');
    await desk.reload();
    await button(desk, 'Enter from a group').click();
    await button(desk.getByRole('listitem').filter({ hasText: 'Eva Sol' }), 'Enter').click();
    await desk.keyboard.press('Escape');
    await button(desk, `Actions for ${declared.realName}`).click();
    await desk.getByRole('menuitem', { name: 'Withdraw' }).click();
    await button(desk.getByRole('dialog'), 'Withdraw').click();
    await rowOf(phone, declared).getByText('Withdrawn').waitFor();
    await rowOf(phone, eva).waitFor();
    await screenshot(desk, 'tournament-desk', { fullPage: true });
    await screenshot(phone, 'tournament-swiss-phone', { fullPage: true });
    expect(await overflowOf(phone)).toEqual([]);

    await button(desk, 'Go on').click();
    pupils.push(eva);
    const second = await beginMatches(teacher, id, pupils, 2);
    expect(second.find(({ seated }) => seated.includes(ada)).seated).toContain(wronged);
    expect(second.flatMap(({ seated }) => seated)).not.toContain(declared);
    await phone.waitForURL('**/matches/*');
    await phone.locator('[data-board]').waitFor();
    for (const match of second) await endMatch(match, pupils);
    await desk.getByText('Ada Puig wins the tournament').waitFor();
    await phone.getByText(`${ada.name} wins the tournament`).waitFor();
    await screenshot(phone, 'tournament-podium-phone', { fullPage: true });
    expect(await phone.locator('main').innerText()).not.toContain('Biel Roca');

    expect((await exported(desk, 'Standings (CSV)')).split('\n')[1]).toMatch(/^1,"Ada Puig",\d,2,/);
    expect((await exported(desk, 'FIDE report (TRF)')).match(/^001 /gm)).toHaveLength(5);
    await phone.goto(`/tournaments/${id}/desk`);
    await phone.getByText('Only this tournament’s organisers').waitFor();
  },
);

test(
  'a class’s arena shows on the projector, and takes a latecomer, a leaver, a correction and a restart',
  LONG,
  async () => {
    const { teacher, addPupils } = await openClass('5 B');
    const pupils = await addPupils('Ada Puig', 'Biel Roca');
    const [ada, biel] = pupils;
    const desk = await openPage(club, teacher);
    const id = await organise(desk, 'Lesson arena', async () => {
      await desk.getByRole('radio', { name: 'Arena' }).check();
      await desk.getByLabel('Minutes').fill('20');
      await desk.getByLabel('Mode').selectOption('classical');
    });
    await enterClass(desk);

    const wall = await openPage(club, teacher, PROJECTOR);
    await wall.clock.setSystemTime(Date.now() + 3_600_000);
    await wall.goto(`/tournaments/${id}/projector`);
    await wall.getByText('Sign-up open').waitFor();
    await confirmed(desk, 'Start now');
    let [last] = await beginMatches(teacher, id, pupils, 1);
    await button(desk, 'Add 5 minutes').click();
    await wall
      .getByRole('timer', { name: 'Time left' })
      .filter({ hasText: /^2[1-4]:/ })
      .waitFor();

    const fetched = [];
    wall.on('request', (request) => request.url().includes(`/v1/tournaments/${id}`) && fetched.push(request.url()));
    const nextMatch = async () => {
      [last] = await beginMatches(teacher, id, pupils, 1);
      return last;
    };
    await endMatch(last, pupils);
    await endMatch(await nextMatch(), pupils);
    await wall.getByRole('img', { name: 'On a streak' }).waitFor();
    expect(fetched).toEqual([]);

    await nextMatch();
    await button(desk, 'Pause').click();
    await button(desk, 'Go on').waitFor();
    await club.restart();
    await endMatch(last, pupils);
    const standings = wall.getByRole('list', { name: 'Standings' }).getByRole('listitem');
    await expect.poll(() => standings.allTextContents()).toEqual([`1${ada.name}8`, `2${biel.name}0`]);
    await correct(desk, cardOf(desk, 'Board 3'), 'Biel Roca wins');
    await expect.poll(() => standings.allTextContents()).toEqual([`1${ada.name}4`, `2${biel.name}2`]);

    const [cloe] = await addPupils('Cloe Mas');
    pupils.unshift(cloe);
    const phone = await openPage(club, biel, PHONE);
    await phone.goto(`/tournaments/${id}`);
    await button(phone, 'Take a break').click();
    await rowOf(desk, biel).getByText('On a break').waitFor();
    await confirmed(phone, 'Withdraw');
    await button(phone, 'Come back').waitFor();
    const late = await openPage(club, cloe, PHONE);
    await late.goto(`/tournaments/${id}`);
    await button(late, 'Join now').click();
    await button(late, 'Take a break').waitFor();
    await screenshot(late, 'tournament-arena-phone', { fullPage: true });
    await button(desk, 'Go on').click();
    expect((await nextMatch()).seated).toEqual(expect.arrayContaining([ada, cloe]));
    await late.waitForURL(`**/matches/${last.id}`);
    await endMatch(last, pupils);
    await standings.filter({ hasText: `${cloe.name}2` }).waitFor();

    await confirmed(desk, 'Finish now');
    await wall.getByText(`${ada.name} wins the tournament`).waitFor();
    await screenshot(wall, 'projector-podium');
    expect(await outOfSight(wall)).toEqual([]);
    expect(await wall.locator('main').innerText()).not.toContain('Ada Puig');
  },
);

test('a projector fits 30 players, their pairings, the clock and a live board in 1280 × 720', LONG, async () => {
  const players = await Promise.all(Array.from({ length: 30 }, () => club.guest()));
  const plan = { name: 'Club night', game: 'chess', mode: 'classical', format: 'arena', minutes: 45 };
  const { id } = await admin.client.adminTournaments.create(plan);
  arrive(players);
  for (const { client } of players) await client.tournaments.enter({ id });

  const wall = await openPage(club, admin, PROJECTOR);
  await wall.goto(`/tournaments/${id}/projector`);
  await wall.getByText('Sign-up open').waitFor();
  await admin.client.adminTournaments.start({ id });
  const matches = await beginMatches(admin, id, players, 15);
  const board = wall.getByRole('region', { name: 'Top board' });
  await board.locator('cg-board').waitFor();
  const caption = await board.locator('> p').innerText();
  const top = matches.find(({ seated }) => caption === seated.map(({ name }) => name).join(' – '));
  await shownOn(wall, await act(top.seated[0], top.id, { type: 'move', uci: 'g1f3' }));
  await screenshot(wall, 'projector');

  expect(await wall.getByRole('list', { name: 'Standings' }).getByRole('listitem').count()).toBe(30);
  expect(await wall.getByRole('list', { name: 'Pairings' }).getByRole('listitem').count()).toBe(15);
  expect(await wall.getByRole('timer', { name: 'Time left' }).innerText()).toMatch(/^4\d:\d\d$/);
  expect(await board.locator('[data-player] [role=timer]:visible').count()).toBe(2);
  expect((await board.locator('cg-board').boundingBox()).height).toBeGreaterThan(350);
  expect(await outOfSight(wall)).toEqual([]);
  expect(await faultsIn(wall)).toEqual([]);
  await admin.client.adminTournaments.finish({ id });
});

test('a double elimination on real boards needs only the desk and a printer', LONG, async () => {
  const desk = await openPage(club, admin, { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' });
  await organise(desk, 'Wooden cup', async () => {
    await desk.getByRole('radio', { name: 'Knockout' }).check();
    await desk.getByLabel('Whoever loses').selectOption('doubleElimination');
    await desk.getByRole('radio', { name: 'Over the board' }).check();
  });
  await button(desk, 'Enter a visitor').click();
  for (const [at, name] of ['Mar', 'Nil', 'Ona'].entries()) {
    await desk.getByLabel('Name', { exact: true }).fill(name);
    await desk.getByLabel('Rating').fill(String(2000 - at));
    await desk.keyboard.press('Enter');
    await expect.poll(() => desk.getByLabel('Name', { exact: true }).inputValue()).toBe('');
  }
  await desk.keyboard.press('Escape');
  await confirmed(desk, 'Start now');
  await desk.getByRole('button', { name: 'Nil wins' }).waitFor();
  await screenshot(desk, 'tournament-desk-phone', { fullPage: true });
  expect(await faultsIn(desk)).toEqual([]);

  const paper = await openPage(club, admin, { colorScheme: 'dark', viewport: { width: 720, height: 1000 } });
  await paper.goto(`/tournaments/${idOf(desk)}/print`);
  await paper.getByRole('row', { name: 'Nil Ona' }).waitFor();
  await paper.emulateMedia({ media: 'print' });
  await screenshot(paper, 'tournament-print');
  expect(await paper.getByRole('button').count()).toBe(0);

  for (const [winner, loser] of [
    ['Nil', 'Ona'],
    ['Mar', 'Nil'],
    ['Ona', 'Nil'],
    ['Mar', 'Ona'],
  ])
    await cardOf(desk, winner, loser)
      .getByRole('button', { name: `${winner} wins` })
      .click();
  await paper.emulateMedia({ media: 'screen' });
  await paper.getByRole('link', { name: 'Tournament page' }).click();
  await paper.getByText('Mar wins the tournament').waitFor();
  await paper.getByRole('heading', { name: 'Losers’ bracket' }).waitFor();
  await screenshot(paper, 'tournament-double-elimination', { fullPage: true });
});

test('a weekly Swiss takes byes, is paired again, has a game played again, and warns of a clash', LONG, async () => {
  const desk = await openPage(club, admin, { reducedMotion: 'reduce' });
  const id = await organise(desk, 'Thursday night', async () => {
    await desk.getByRole('radio', { name: 'Over the board' }).check();
    await desk.getByLabel('Rounds').fill('3');
    await desk
      .getByLabel('Start', { exact: true })
      .fill(`${new Date(Date.now() + 2 * DAY_MS).toISOString().slice(0, 10)}T19:00`);
    await desk.getByRole('switch', { name: 'Repeat every week' }).click();
  });
  const [ann, ...others] = await entered(id, 5);
  const { startsAt, mode } = await ann.client.tournaments.get({ id });
  expect(mode).toBe('blitz');
  const rival = await admin.client.adminTournaments.create({
    name: 'Rival cup',
    game: 'chess',
    mode,
    format: 'knockout',
    startsAt,
  });
  await ann.client.tournaments.enter(rival);

  const phone = await openPage(club, ann, { ...PHONE, locale: 'ca-ES' });
  await phone.goto(`/tournaments/${id}`);
  await phone.getByText('A la mateixa hora jugues Rival cup').waitFor();
  await button(phone, ca.askForBye).click();
  await phone.getByRole('checkbox').first().check();
  await screenshot(phone, 'tournament-byes-phone');
  await button(phone, ca.saveByes).click();
  await rowOf(desk, ann).getByText('Sits out: 1').waitFor();

  await confirmed(desk, 'Start now');
  await cardOf(desk, ann.name).getByText('Requested bye').waitFor();
  const late = await entered(id, 2);
  await confirmed(desk, 'Pair again');
  const card = cardOf(desk, late[0].name);
  await card.getByRole('button', { name: `${late[0].name} wins` }).click();
  await correct(desk, card, 'To be played again');
  await card.getByRole('button', { name: 'Draw' }).waitFor();
  for (const { name } of [...others, ...late]) expect(await cardOf(desk, name).count()).toBe(1);
  await screenshot(desk, 'tournament-paired-again', { fullPage: true });
  await screenshot(phone, 'tournament-catalan-phone', { fullPage: true });
  expect(await overflowOf(phone)).toEqual([]);

  await desk.goto('/tournaments');
  await expect.poll(() => desk.getByRole('link', { name: 'Thursday night' }).count()).toBe(2);
  await screenshot(desk, 'tournaments-weekly');
});

test('a league is played over days, and a cup has a match for third place', LONG, async () => {
  const desk = await openPage(club, admin, { reducedMotion: 'reduce' });
  const league = await organise(desk, 'Winter league', async () => {
    await desk.getByRole('radio', { name: 'Round robin' }).check();
    await desk.getByRole('switch', { name: 'Everyone meets twice' }).click();
    await desk.getByRole('radio', { name: 'Over days' }).check();
  });
  const players = await entered(league, 2);
  await confirmed(desk, 'Start now');
  const phone = await openPage(club, players[0], PHONE);
  await phone.goto(`/tournaments/${league}`);
  await phone.getByText('Double round · 3 days a turn').waitFor();
  for (const round of [1, 2]) {
    const [match] = await beginMatches(admin, league, players, 1);
    await phone.locator(`a[href="/matches/${match.id}"]`, { hasText: 'Go to the match' }).waitFor();
    await screenshot(phone, `tournament-league-${round}-phone`, { fullPage: true });
    await endMatch(match, players);
  }
  await phone.getByText(`${players[0].name} wins the tournament`).waitFor();

  const cup = await organise(desk, 'Bronze cup', async () => {
    await desk.getByRole('radio', { name: 'Knockout' }).check();
    await desk.getByLabel('Whoever loses').selectOption('thirdPlace');
    await desk.getByRole('radio', { name: 'Over the board' }).check();
  });
  const [first, second, third, fourth] = await entered(cup, 4);
  await confirmed(desk, 'Start now');
  const meetings = [
    [first, fourth],
    [second, third],
    [third, fourth],
    [first, second],
  ];
  for (const [{ name }, loser] of meetings)
    await cardOf(desk, name, loser.name)
      .getByRole('button', { name: `${name} wins` })
      .click();
  await phone.goto(`/tournaments/${cup}`);
  await phone.getByText(`${first.name} wins the tournament`).waitFor();
  await phone.getByRole('heading', { name: 'Third place' }).waitFor();
  expect(await rowOf(phone, third).getByRole('cell').first().innerText()).toBe('3');
  await screenshot(phone, 'tournament-third-place-phone', { fullPage: true });
});

test('two teams battle at a table of four, which the projector shows', LONG, async () => {
  const players = await Promise.all(Array.from({ length: 4 }, () => club.register()));
  for (const [side, name] of ['Herons', 'Otters'].entries()) {
    const { id } = await admin.client.adminGroups.create({ name, kind: 'team' });
    for (const { id: userId } of players.slice(2 * side, 2 * side + 2))
      await admin.client.groups.setMember({ id, userId, role: 'member' });
  }
  const desk = await openPage(club, admin, PROJECTOR);
  const id = await organise(desk, 'River derby', async () => {
    await desk.getByRole('radio', { name: 'Ostrich Race' }).check();
    await desk.getByLabel('Open to').selectOption('battle');
    for (const name of ['Herons', 'Otters']) await desk.getByRole('checkbox', { name }).check();
    await desk.getByLabel('Mode').selectOption('party');
    await screenshot(desk, 'tournament-new-battle');
  });
  for (const { client } of players) await client.tournaments.enter({ id });
  arrive(players);
  await confirmed(desk, 'Start now');
  const wall = await openPage(club, admin, { ...PROJECTOR, locale: 'es-ES' });
  await slowFrames(wall);
  await wall.goto(`/tournaments/${id}/projector`);
  await wall.locator('[data-board-only] [data-board]').waitFor();
  await screenshot(wall, 'projector-battle');
  expect(await outOfSight(wall)).toEqual([]);

  await button(desk, 'Pause').click();
  await button(cardOf(desk, players[0].name), 'Set the result').click();
  for (const [at, { name }] of players.entries())
    await desk
      .getByRole('dialog')
      .getByLabel(name)
      .selectOption(String(at + 1));
  await desk.getByLabel('Reason').fill('The bell rang');
  await screenshot(desk, 'tournament-table-result');
  await button(desk, 'Save the result').click();
  await wall.getByText('Herons 10 · Otters 2').waitFor();
  await confirmed(desk, 'Finish now');
  await desk.getByText('Herons wins the battle').waitFor();
  await screenshot(desk, 'tournament-battle', { fullPage: true });
});
