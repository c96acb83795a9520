import { expect, test } from 'vitest';
import * as z from 'zod';
import { breakingChanges } from './breaking-changes';

const payload = (shape, io) => ({
  content: { 'application/json': { schema: z.toJSONSchema(z.object(shape), { io }) } },
});

const kind = (type) => z.object({ type: z.literal(type) });
const body = { name: z.string().max(20), note: z.string().optional(), seat: z.union([kind('me'), kind('bot')]) };
const reply = { id: z.string(), status: z.enum(['on', 'off']), seats: z.array(z.object({ rank: z.int() })) };

function api(change = {}) {
  const operation = {
    'x-access': change.access ?? 'user',
    parameters: change.parameters,
    requestBody: payload(change.body ?? body, 'input'),
    responses: { [change.status ?? 200]: payload(change.reply ?? reply, 'output') },
  };
  return { paths: { [change.path ?? '/a']: { post: operation } } };
}

test.each([
  ['POST /a is gone', { path: '/b' }],
  ['POST /a now needs admin', { access: 'admin' }],
  ['POST /a no longer replies 200', { status: 201 }],
  ['POST /a query.page is now required', { parameters: [{ name: 'page', in: 'query', required: true }] }],
  ['POST /a body.note is now required', { body: { ...body, note: z.string() } }],
  ['POST /a body.name has a tighter maxLength', { body: { ...body, name: z.string().max(10) } }],
  ['POST /a body.name has a tighter minLength', { body: { ...body, name: z.string().min(1).max(20) } }],
  ['POST /a body.seat.type has lost a value', { body: { ...body, seat: kind('me') } }],
  ['POST /a 200.id changed from string to integer', { reply: { ...reply, id: z.int() } }],
  ['POST /a 200.id is now optional', { reply: { ...reply, id: z.string().optional() } }],
  ['POST /a 200.id may now be null', { reply: { ...reply, id: z.string().nullable() } }],
  ['POST /a 200.seats[].rank is gone', { reply: { ...reply, seats: z.array(z.object({ place: z.int() })) } }],
])('finds that %s', (finding, change) => {
  expect(breakingChanges(api(), api(change))).toEqual([finding]);
});

test('lets requests widen and replies grow', () => {
  const wider = {
    ...body,
    name: z.string().max(30),
    extra: z.int().optional(),
    seat: z.union([kind('me'), kind('bot'), kind('friend')]),
  };
  const fuller = { ...reply, status: z.enum(['on', 'off', 'paused']), extra: z.int() };
  expect(breakingChanges(api(), api({ access: 'anyone', body: wider, reply: fuller }))).toEqual([]);
});
