import { API_PREFIX, publicRoutes, splitEndpoint } from '@ludoteca/protocol';
import { afterAll, expect, test } from 'vitest';
import { startClub } from '../support/club';

const club = await startClub({ anyLayout: true });
afterAll(() => club.stop());

const routes = publicRoutes().map(({ endpoint }) => splitEndpoint(endpoint));

test('the OpenAPI document has every route of the protocol, and no other', async () => {
  const { paths } = await (await fetch(`${club.url}/api/openapi.json`)).json();
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(served.sort()).toEqual(routes.map(({ method, path }) => `${method} ${API_PREFIX}${path}`).sort());
});

test('the reference shows each of them, with its fields', async () => {
  const page = await (await fetch(`${club.url}/api/docs`)).text();
  expect(routes.filter(({ method, path }) => !page.includes(`<b>${method}</b> ${API_PREFIX}${path}<`))).toEqual([]);
  expect(page).toContain('password: string');
});

test('every operation says what it gives and how it fails, and documents have their bodies and headers', async () => {
  const { paths } = await (await fetch(`${club.url}/api/openapi.json`)).json();
  const typesOf = (payload) => Object.keys(payload?.content ?? {});
  for (const { responses, summary } of Object.values(paths).flatMap(Object.values)) {
    expect(Object.keys(responses).join(), summary).toMatch(/^[23]\d\d/);
    for (const status of ['4XX', '5XX']) expect(typesOf(responses[status])).toEqual(['application/problem+json']);
  }
  const at = (path) => paths[API_PREFIX + path];
  expect(typesOf(at('/admin/users.csv').get.responses[200])).toEqual(['text/csv']);
  expect(typesOf(at('/admin/user-imports/preview').post.requestBody)).toEqual(['application/octet-stream']);
  const save = at('/me/saves/{game}/{slot}');
  for (const { parameters } of [save.put, save.delete])
    expect(parameters).toContainEqual(expect.objectContaining({ in: 'header', name: 'If-Match' }));
  for (const reply of [save.get.responses[200], save.put.responses[201]]) expect(reply.headers).toHaveProperty('ETag');
});
