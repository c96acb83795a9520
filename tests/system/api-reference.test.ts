import { API_PREFIX, publicRoutes, splitEndpoint } from '@ludoteca/protocol';
import { afterAll, expect, test } from 'vitest';
import { startClub } from '../support/club';

const club = await startClub();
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
