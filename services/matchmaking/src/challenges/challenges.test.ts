import { usersOf } from '@ludoteca/engine';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { keys } from '../store/keys';
import { TestClub } from '../testing/club';

const DUEL = { game: 'trio', mode: 'duel' };

let club;

beforeAll(async () => {
  club = await TestClub.start();
});
afterEach(() => club.closeSockets());
afterAll(() => club.stop());

describe('a challenge', () => {
  test('is sent as a notice, which its answer takes back and passes to the challenger', async () => {
    const [ann, ben] = await club.players(2);
    const { id } = await ann.client.challenges.create({ userId: ben.id, ...DUEL });
    await ben.client.challenges.remove({ id });
    const told = async () =>
      (await club.neighbours.kit.jobs.queue('accounts').getWaiting())
        .map(({ data }) => data.data)
        .filter(({ subject }) => subject === `challenge:${id}`)
        .map(({ userIds, news }) => `${userIds} ${news?.type ?? 'nothing'}`)
        .sort();
    await expect
      .poll(told)
      .toEqual([`${ben.id} challenge`, `${ben.id} nothing`, `${ann.id} challenge-declined`].sort());
  });

  test('reaches its player live, and starts one match however often it is accepted', async () => {
    const [ann, ben] = await club.players(2);
    const inbox = (await club.visit(ben)).watch('challenges');
    const { id } = await ann.client.challenges.create({
      userId: ben.id,
      game: 'trio',
      options: { cards: 2 },
      seat: 'second',
    });
    await expect.poll(() => inbox.items).toMatchObject([{ id, from: { name: ann.name } }]);
    await expect(ben.client.challenges.create({ userId: ann.id, ...DUEL })).rejects.toMatchObject({
      code: 'already-challenged',
    });
    await expect(ann.client.challenges.accept({ id })).rejects.toMatchObject({ status: 404 });

    const replies = await Promise.allSettled([1, 2, 3].map(() => ben.client.challenges.accept({ id })));
    expect(replies.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    await expect.poll(() => club.matchesOf(ann).map(usersOf)).toEqual([[ben.id, ann.id]]);
    await expect.poll(() => inbox.items).toEqual([]);
  });

  test.each([
    [{ game: 'trio', options: { cards: 1 }, rated: true }, 'not-ratable'],
    [{ ...DUEL, rated: true, seat: 'first' }, 'not-ratable'],
    [{ ...DUEL, rated: true, options: { cards: 1 } }, 'invalid-request'],
    [{ ...DUEL, userId: 'nobody' }, 'not-found'],
  ])('with %j is refused', async (fields, code) => {
    const [ann, ben] = await club.players(2);
    await expect(ann.client.challenges.create({ userId: ben.id, ...fields })).rejects.toMatchObject({ code });
  });

  test('ends when it is declined, and a block ends it, the friendship and any to come', async () => {
    const [ann, ben] = await club.players(2);
    club.neighbours.friendships.push([ann.id, ben.id]);
    const challenge = () => ann.client.challenges.create({ userId: ben.id, ...DUEL });
    await ben.client.challenges.remove(await challenge().then(({ id }) => ({ id })));
    await challenge();
    await ben.client.ignored.set({ userId: ann.id, level: 'blocked' });
    expect([await ann.client.challenges.list(), club.neighbours.friendships]).toEqual([{ challenges: [] }, []]);
    await expect(challenge()).rejects.toMatchObject({ code: 'blocked' });
  });
});

describe('a rematch', () => {
  test('is refused, and said to be impossible, once the opponent is deleted', async () => {
    const [ann, ben] = await club.players(2);
    await Promise.all([club.visit(ann), club.visit(ben)]);
    const { id } = await club.startDuel(ann, ben);
    await club.end(id);
    expect(await ann.client.rematches.get({ id })).toMatchObject({ absence: null });
    await club.deleteUser(ben);
    expect(await ann.client.rematches.get({ id })).toMatchObject({ absence: 'player-gone' });
    await expect(ann.client.rematches.agree({ id })).rejects.toMatchObject({ code: 'player-gone' });
  });

  test('needs everyone, moves the seats round, and is made once', async () => {
    const [ann, ben, stranger] = await club.players(3);
    const { id } = await club.startDuel(ann, ben, { rated: true });
    await expect(ann.client.rematches.agree({ id })).rejects.toMatchObject({ code: 'match-live' });
    const before = usersOf(club.matchesOf(ann)[0]);
    await club.settle(id, [1, 2]);
    await expect(stranger.client.rematches.agree({ id })).rejects.toMatchObject({ status: 403 });

    const offer = (await club.visit(ben)).watch(`rematch:${id}`);
    await ann.client.rematches.agree({ id });
    await expect.poll(() => offer.items).toEqual([{ id, status: 'open', agreed: [ann.id], matchId: null }]);
    await ben.client.rematches.decline({ id });
    expect(await ann.client.rematches.get({ id })).toMatchObject({ status: 'declined', agreed: [] });

    await Promise.all([ann, ben, ann, ben, ann, ben].map(({ client }) => client.rematches.agree({ id })));
    await expect.poll(() => offer.items[0].status).toBe('started');
    const [, rematch, ...more] = club.matchesOf(ann);
    expect([usersOf(rematch), more]).toEqual([before.reverse(), []]);
    expect(rematch).toMatchObject({
      id: offer.items[0].matchId,
      ...DUEL,
      rated: true,
      origin: { type: 'rematch', id },
    });
    await club.end(rematch.id);
    expect(await ann.client.rematches.agree({ id })).toMatchObject({ matchId: rematch.id });
  });

  test('and a queue match never both start', async () => {
    const { redis } = club.neighbours.kit;
    const races = await Promise.all(
      Array.from({ length: 12 }, async (_, at) => {
        const [ann, ben, rival] = await club.players(3);
        for (const { id } of [ann, rival]) club.neighbours.skills.set(id, at * 100_000);
        const { id } = await club.startDuel(ann, ben);
        await club.end(id);
        await ann.client.rematches.agree({ id });
        await ann.client.queue.join(DUEL);
        return { ann, ben, rival, id };
      }),
    );
    const refusals = await Promise.all(
      races.map(async ({ ben, rival, id }, at) => {
        const queuing = rival.client.queue.join(DUEL);
        // A head start for half of the queue's matches makes each side win some of the races.
        if (at % 2) await queuing;
        const [rematch] = await Promise.allSettled([ben.client.rematches.agree({ id }), queuing]);
        return rematch.reason?.code;
      }),
    );
    await expect.poll(() => redis.hlen(keys.pending)).toBe(0);
    await expect
      .poll(() =>
        races.map(({ ann }) =>
          club
            .matchesOf(ann)
            .slice(1)
            .map(({ origin }) => origin.type),
        ),
      )
      .toEqual(refusals.map((code) => [code === 'player-busy' ? 'queue' : 'rematch']));
    expect(await redis.hmget(keys.tickets, ...races.map(({ ann }) => ann.id))).toEqual(races.map(() => null));
  });
});

describe('left unanswered', () => {
  let ann;
  let ben;
  let id;
  beforeAll(async () => {
    [ann, ben] = await club.players(2);
    ({ id } = await club.startDuel(ann, ben));
    await club.settle(id, [1, 2]);
    await club.restart(undefined, { LUDOTECA_CHALLENGE_SECONDS: '1' });
  });

  test('a challenge lapses', async () => {
    await ann.client.challenges.create({ userId: ben.id, ...DUEL });
    await expect.poll(() => ben.client.challenges.list()).toEqual({ challenges: [] });
  });

  test('an offer of a rematch lapses, the other player is told, and a late yes is only a new offer', async () => {
    const heard = [];
    (await club.visit(ben)).lobby.watch(`rematch:${id}`, ({ items }) => items && heard.push(items[0].agreed));
    await expect.poll(() => heard).toEqual([[]]);
    await ann.client.rematches.agree({ id });
    await expect.poll(() => heard.slice(0, 3)).toEqual([[], [ann.id], []]);
    await ben.client.rematches.agree({ id });
    await expect.poll(() => heard).toContainEqual([ben.id]);
    expect(club.matchesOf(ann)).toHaveLength(1);
  });
});
