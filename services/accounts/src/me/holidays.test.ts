import { DAY_MS } from '@ludoteca/service-kit';
import { afterAll, expect, test } from 'vitest';
import { TestAccounts } from '../testing';

const club = await TestAccounts.start();
afterAll(() => club.stop());

const daysTo = (time) => Math.round((new Date(time).getTime() - Date.now()) / DAY_MS);

test('a holiday goes on the card, and costs only the days that it adds', async () => {
  const { id, client } = await club.guest();
  expect(await client.holiday.get()).toEqual({ until: null, daysLeft: 30 });
  await Promise.all([client.holiday.take({ days: 7 }), client.holiday.take({ days: 7 })]);
  expect(await client.holiday.take({ days: 2 })).toMatchObject({ daysLeft: 23 });
  const { until, daysLeft } = await client.holiday.take({ days: 10 });
  expect([daysTo(until), daysLeft]).toEqual([10, 20]);
  expect((await club.kit.signIns.cards([id])).get(id).holidayUntil).toBe(Date.parse(until));
});

test('the allowance runs out, and is whole again the next year', async () => {
  const { id, client } = await club.guest();
  const spent = (holidayYear) => club.db.user.update({ where: { id }, data: { holidayDays: 28, holidayYear } });
  await spent(new Date().getUTCFullYear());
  await expect(client.holiday.take({ days: 3 })).rejects.toMatchObject({ code: 'no-holiday-left' });
  await spent(new Date().getUTCFullYear() - 1);
  expect(await client.holiday.take({ days: 3 })).toMatchObject({ daysLeft: 27 });
});
