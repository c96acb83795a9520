import { createHmac } from 'node:crypto';
import { afterAll, afterEach, expect, test } from 'vitest';
import { RETRY_SECONDS } from '../errands/errands';
import { handle, matchOf, Receiver, runErrands, settled } from '../notices/testing';
import { TestAccounts, verdict } from '../testing';

const server = await Receiver.start();
const club = await TestAccounts.start({ LUDOTECA_PUBLIC_URL: 'https://club.example' });
const [admin, ana, pau] = [await club.admin(), await club.register('Ana'), await club.register('Pau')];
const { adminWebhooks, adminClub } = admin.client;
afterAll(async () => {
  await club.stop();
  server.stop();
});
afterEach(async () => {
  for (const { id } of (await adminWebhooks.list()).webhooks) await adminWebhooks.remove({ id });
  server.answer = () => ({ status: 204 });
});

async function add(path, settings = {}) {
  const webhook = await adminWebhooks.create({ url: server.url + path, ...settings });
  const log = async () => (await adminWebhooks.deliveries({ id: webhook.id })).deliveries;
  return { ...webhook, log, bodies: () => server.at(path).map(({ body }) => JSON.parse(body)) };
}
const finish = (match) => handle(club, 'match.settled', settled(match));
const cup = { id: '7', name: 'Winter Cup', game: 'chess', startsAt: null, groupIds: [] };

test('a result is posted once, signed as Standard Webhooks says', async () => {
  const [webhook, other] = [await add('/signed'), await add('/other', { topics: ['announcements'] })];
  const match = matchOf([ana, pau]);
  await finish(match);
  await finish(match);
  await expect.poll(webhook.log).toMatchObject([{ type: 'match.finished', status: 'delivered', attempts: 1 }]);
  expect(webhook.bodies()).toMatchObject([
    {
      text: 'Chess: Ana beat Pau',
      url: `https://club.example/matches/${match.id}`,
      data: { seats: [{ name: 'Ana', result: 'won' }, { userId: pau.id }] },
    },
  ]);
  const [{ headers, body }] = server.at('/signed');
  const signature = createHmac('sha256', Buffer.from(webhook.secret.slice('whsec_'.length), 'base64'))
    .update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(headers['webhook-signature']).toBe(`v1,${signature}`);
  expect(await other.log()).toEqual([]);
  expect(JSON.stringify([await adminWebhooks.list(), await club.db.auditEntry.findMany()])).not.toContain(
    webhook.secret,
  );
});

test('in a chat, what people wrote stays text and fits', async () => {
  const [discord, slack] = [await add('/discord', { format: 'discord' }), await add('/slack', { format: 'slack' })];
  await adminClub.announce({ title: '@everyone <!channel> [a](b)', text: '*'.repeat(1000) });
  await expect.poll(() => [...discord.bodies(), ...slack.bodies()]).toHaveLength(2);
  const [{ content, allowed_mentions }] = discord.bodies();
  expect([content.split('\n')[0], allowed_mentions]).toEqual(['@everyone \\<!channel\\> \\[a\\](b)', { parse: [] }]);
  expect(content.length).toBeLessThan(2000);
  expect(slack.bodies()[0].text).toContain('&lt;!channel&gt;');
});

test('it is told nothing of private matches, pupils or groups', async () => {
  const webhook = await add('/private', { forMembers: true, language: 'ca' });
  const { id, pupils } = await club.classOf(admin, ['Zoe Vidal']);
  await finish(matchOf([ana, pau], { visibility: 'private' }));
  await finish(matchOf([ana, pupils[0]]));
  const end = (tournament) =>
    handle(club, 'tournament.reached', { stage: 'finished', tournament, userIds: [ana.id, pupils[0].id] });
  await end({ ...cup, id: '8', groupIds: [id] });
  await end(cup);
  await expect.poll(webhook.log).toMatchObject([{ type: 'tournament.finished', status: 'delivered' }]);
  expect(webhook.bodies()[0].text).toBe('«Winter Cup» s’ha acabat · Escacs · Primer lloc: Ana i Anonymous');
  expect(JSON.stringify(webhook.bodies())).not.toContain(pupils[0].id);
});

test('a closed club tells only its members’ webhooks, even of what was waiting', async () => {
  const [open, inner] = [await add('/open'), await add('/inner', { forMembers: true })];
  server.answer = (path) => (path === '/open' ? 'hang' : { status: 204 });
  await finish(matchOf([ana, pau]));
  await expect.poll(() => [open.bodies().length, inner.bodies().length]).toEqual([1, 1]);
  await adminClub.changeSwitches({ membersOnly: true });
  await expect.poll(async () => (await club.kit.switches.get()).membersOnly).toBe(true);
  server.hangUp();
  await expect.poll(() => club.db.errand.count({ where: { failures: 0 } })).toBe(0);
  await runErrands(club, 'webhook');
  await finish(matchOf([ana, pau]));
  await expect.poll(inner.bodies).toHaveLength(2);
  expect(await open.log()).toMatchObject([{ status: 'withheld', attempts: 1 }]);
  await adminClub.changeSwitches({ membersOnly: false });
});

test('a refusal is retried under the same id, given up on, and can be sent again by hand', async () => {
  const webhook = await add('/down');
  server.answer = () => ({ status: 500 });
  await adminWebhooks.test({ id: webhook.id });
  await expect.poll(() => club.db.errand.count({ where: { failures: { gt: 0 } } })).toBe(1);
  while ((await runErrands(club, 'webhook')) > 0);
  const [delivery] = await webhook.log();
  expect(delivery).toMatchObject({ status: 'failed', answer: '500', attempts: RETRY_SECONDS.length + 1 });

  server.answer = () => ({ status: 200 });
  const retry = () => verdict(adminWebhooks.retry({ id: delivery.id }));
  expect((await Promise.all([retry(), retry()])).sort()).toEqual(['404 not-found', 'ok']);
  await expect.poll(webhook.log).toMatchObject([{ status: 'delivered' }]);
  expect(new Set(server.at('/down').map(({ headers }) => headers['webhook-id']))).toEqual(new Set([delivery.id]));

  server.answer = () => ({ status: 410 });
  await adminWebhooks.test({ id: webhook.id });
  await expect.poll(async () => (await adminWebhooks.list()).webhooks[0].enabled).toBe(false);
});
