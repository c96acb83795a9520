import { loadGame } from '@ludoteca/catalog';
import { createClient } from '@ludoteca/client';
import { seatsToAct, turnMatchSteps } from '@ludoteca/engine';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Rig } from '../testing';

let rig;
beforeAll(async () => {
  rig = await Rig.start();
});
afterAll(() => rig.stop());

/** A client that asks for nothing, and the SDK beside it. Each notes the JSON of every view that it is given. */
async function viewers(client, id) {
  const [whole, patched] = [new Map(), new Map()];
  const plain = client.transport.openSocket(`/ws/matches/${id}`);
  plain.addEventListener('message', ({ data }) => {
    const message = JSON.parse(data);
    const { seq, seat, view } = message.match ?? message;
    if (view) whole.set(`${seq} ${seat}`, JSON.stringify(view));
  });
  await expect.poll(() => whole.size, { interval: 5 }).toBe(1);

  const pair = { whole, patched, plain, patches: 0 };
  const { transport } = client;
  const openSocket = transport.openSocket.bind(transport);
  transport.openSocket = (path) => {
    pair.socket = openSocket(path);
    pair.socket.addEventListener('message', ({ data }) => JSON.parse(data).changes && pair.patches++);
    return pair.socket;
  };
  pair.connection = client.joinMatch(id);
  pair.connection.changed.listen(({ match }) => {
    if (!match || match.view.isSpoilt) return;
    patched.set(`${match.seq} ${match.seat}`, JSON.stringify(match.view));
    // What a program does with the view that it was given is its own affair.
    for (const part of Object.values(match.view)) if (Array.isArray(part)) part.length = 0;
    match.view.isSpoilt = true;
  });
  await pair.connection.until();
  return pair;
}

const step = fc.oneof(
  { weight: 3, arbitrary: fc.constant('act') },
  { weight: 2, arbitrary: fc.constantFrom('undo', 'reconnect', 'lose a spectator', 'look at a seat', 'follow') },
);

test.each(['chess', 'rummi', 'ostrich'])(
  'changes and whole views agree in %s, whatever comes between',
  async (name) => {
    const game = await loadGame(name);
    const done = new Set();
    const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 25 }), async (steps) => {
      const player = await rig.player();
      const { id } = await player.client.matches.create({ game: name, seats: [{ type: 'me' }, { type: 'me' }] });
      const [own, watching] = [
        await viewers(player.client, id),
        await viewers(createClient({ url: rig.node.url }), id),
      ];
      const now = async () => [...turnMatchSteps(game, await rig.kit.matches.log(id))].at(-1);
      for (const step of steps) {
        const match = await now();
        const [seat] = seatsToAct(match);
        if (seat === undefined || (step === 'undo' && !match.undoPoint)) continue;
        done.add(step);
        if (step === 'act') await rig.act(player, id, match.rules.defaultAction(match.state, seat), { seat });
        else if (step === 'undo') await own.connection.command('undo');
        else if (step === 'reconnect') own.socket.close();
        else if (step === 'lose a spectator') watching.socket.close();
        else own.connection.viewSeat(step === 'follow' ? null : 1 - seat);
      }

      const states = [...turnMatchSteps(game, await rig.kit.matches.log(id))];
      for (const { connection, plain, whole, patched } of [own, watching]) {
        await connection.until(({ seq }) => seq === states.length - 1);
        await expect.poll(() => whole.size, { interval: 5 }).toBe(states.length);
        connection.close();
        plain.close();
        for (const [key, text] of [...patched, ...whole]) {
          const [seq, seat] = key.split(' ').map((part) => JSON.parse(part));
          expect(text, key).toBe(JSON.stringify(states[seq].rules.view(states[seq].state, seat)));
        }
      }
      if (own.patches > 0 && watching.patches > 0) done.add('patches');
    });
    await fc.assert(property, { seed: 3, numRuns: 4, endOnFailure: true });
    expect([...done]).toEqual(expect.arrayContaining(['patches', 'reconnect']));
    expect(done.has('undo')).toBe(game.versions.at(-1).rewind !== undefined);
  },
);
