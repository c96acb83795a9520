import { turnMatchSteps } from '@ludoteca/engine';
import rummi from '@ludoteca/rummi/rules';
import server from '@ludoteca/rummi/server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ludoteca } from '../support/cli';
import { startClub } from '../support/club';

let club;
beforeAll(async () => {
  club = await startClub({ env: { LUDOTECA_BOT_PAUSES: 'false' } });
});
afterAll(() => club?.stop());

/** Everything that a client is sent about a match, as text: its socket's frames, and what HTTP tells it on asking. */
function wiretap(client, id) {
  const received = [];
  let seq = 0;
  const socket = client.transport.openSocket(`/ws/matches/${id}`);
  socket.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    seq = message.match?.seq ?? message.seq ?? seq;
    received.push({ seq, type: message.type, text: String(data) });
  });
  return {
    received,
    count: (type) => received.filter((message) => message.type === type).length,
    close: () => socket.close(),
    async ask() {
      const response = await client.transport.fetch('GET', `/matches/${id}`);
      const body = await response.text();
      received.push({ seq: JSON.parse(body).seq, type: 'http', text: `${[...response.headers]} ${body}` });
    },
  };
}

test('nothing sent to an opponent or a spectator in a whole round holds a rack, the pool or the seed', async () => {
  const [player, opponent, spectator] = await Promise.all([club.register(), club.register(), club.guest()]);
  for (const { client } of [player, opponent]) {
    await client.transport.fetch('POST', '/queue', { json: { game: 'rummi', mode: 'duel' } });
  }
  const queued = async () => (await (await player.client.transport.fetch('GET', '/queue')).json()).matchId;
  await expect.poll(queued).toBeDefined();
  const id = await queued();
  const connections = [player, opponent].map(({ client }) => client.joinMatch(id));
  const seats = (await Promise.all(connections.map((connection) => connection.until()))).map(({ seat }) => seat);
  const taps = [opponent, spectator].map(({ client }) => wiretap(client, id));
  await expect.poll(() => taps.every((tap) => tap.count('sync') === 1)).toBe(true);
  await expect(opponent.client.matches.replay({ id })).rejects.toMatchObject({ status: 409 });

  for (let seq = 0, drafts = 0; ; ) {
    const matches = await Promise.all(connections.map((connection) => connection.until((match) => match.seq >= seq)));
    await Promise.all(taps.map((tap) => tap.ask()));
    if (matches[0].status !== 'active') break;
    const mover = seats.indexOf(matches[0].view.toPlay);
    const { view, seat } = matches[mover];
    let action = server.bots.expert.choose({ view, seat, persona: 0 });
    if (mover === 0 && action.type === 'draw' && drafts < 4) {
      // The player spreads their whole rack on the table, and then gives up.
      const table = [...view.table, ...view.rack.map((tile) => [tile])];
      const seen = taps.map((tap) => tap.count('draft'));
      await expect
        .poll(() => {
          connections[0].sendDraft({ table, laid: view.rack, held: view.rack });
          return taps.every((tap, index) => tap.count('draft') > seen[index]);
        })
        .toBe(true);
      action = { type: 'draw', table };
      drafts++;
    }
    seq = await connections[mover].act(action);
  }
  await expect
    .poll(() =>
      taps.every((tap) => tap.received.some(({ type, text }) => type === 'update' && text.includes('"finished"'))),
    )
    .toBe(true);
  for (const open of [...taps, ...connections]) open.close();

  const log = await opponent.client.matches.replay({ id });
  const rounds = [...turnMatchSteps(rummi, log)].map(({ state }) => state.round);
  for (const [tap, viewer] of [
    [taps[0], seats[1]],
    [taps[1], null],
  ]) {
    let tilesSeen = 0;
    for (const { seq, text } of tap.received) {
      const { table, racks } = rounds[seq];
      const allowed = [...table.flat(), ...(racks[viewer] ?? [])];
      const named = text.match(/(?<=")(?:[kbgr]\d{1,2}|J)[ab]?(?=")/g) ?? [];
      expect(
        named.filter((tile) => !allowed.includes(tile)),
        text,
      ).toEqual([]);
      expect(text).not.toContain(log.header.seed);
      tilesSeen += named.length;
    }
    expect(tap.count('update')).toBe(log.entries.length);
    expect(tap.count('draft')).toBeGreaterThan(0);
    expect(tilesSeen).toBeGreaterThan(0);
  }
});

test('a contest adds its total to the statistics, and a prepared deal earns nothing', async () => {
  const { client, name } = await club.register();
  const seats = [{ type: 'me' }, { type: 'bot', bot: 'steady' }];
  async function playOut(options) {
    const connection = client.joinMatch((await client.matches.create({ game: 'rummi', seats, options })).id);
    for (let seq = 0; ; ) {
      const match = await connection.until((now) => now.seq >= seq && (now.toAct.includes(0) || now.outcome));
      if (match.outcome) {
        connection.close();
        return match.view.players[0].total;
      }
      seq = await connection.act(server.bots.expert.choose({ view: match.view, seat: 0, persona: 0 }));
    }
  }
  const prepared = {
    racks: [
      ['r11', 'r12', 'r13'],
      ['J', 'J'],
    ],
  };
  await playOut({ prepared });
  const stats = async () => (await client.stats.ofUser({ name })).games.rummi;
  await expect.poll(async () => (await stats())?.againstBots.played).toBe(1);
  expect(await stats()).toMatchObject({ played: 0, points: 0, ratings: [] });
  expect((await stats()).tallies.points ?? 0).toBe(0);

  const total = await playOut({ format: 'contest' });
  await expect.poll(async () => (await stats()).againstBots.played).toBe(2);
  expect((await stats()).tallies).toEqual({ points: total });
  expect((await stats()).points).toBeGreaterThan(0);
});

test('`rummi solve` answers each line, and fails naming a bad one', async () => {
  const input = '{"table":[["r4","r5","r6","r7","r8"]],"rack":["r6"],"opened":true}\n{"table":[],"rack":["x1"]}\n';
  const { code, stdout, stderr } = await ludoteca(['rummi', 'solve'], { input });
  expect(JSON.parse(stdout.split('\n')[0])).toEqual({
    placed: 1,
    table: [
      ['r4', 'r5', 'r6'],
      ['r6', 'r7', 'r8'],
    ],
  });
  expect(stderr).toMatch(/line 2: rack\[0\] is "x1", which is not a tile/);
  expect(code).toBe(1);
  expect(await ludoteca(['rummi', 'solve', 'nothing'])).toMatchObject({
    code: 1,
    stderr: 'There is no file nothing.\n',
  });
});
