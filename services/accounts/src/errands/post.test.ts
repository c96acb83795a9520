import { afterAll, expect, test } from 'vitest';
import { Receiver } from '../notices/testing';
import { isPublic, isPublicOrLocal } from './addresses';
import { post } from './post';

const server = await Receiver.start();
afterAll(() => server.stop());

const send = (url, reach, timeoutMs = undefined) =>
  post(new URL(url), { headers: {}, body: 'x', reach, timeoutMs }).catch(({ message }) => message);

test('only addresses of the wider internet are public', () => {
  const inward = `0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 100.64.0.1 169.254.1.1 198.18.0.1 224.0.0.1
    255.255.255.255 :: ::1 ::7f00:1 ::ffff:127.0.0.1 ::ffff:a01:203 64:ff9b::a01:203 2002:a01:203:: fc00::1 fe80::1
    fec0::1 ff02::1`.split(/\s+/);
  expect(inward.filter((address) => isPublic(address, []))).toEqual([]);
  const outward = ['93.184.1.1', '::ffff:93.184.1.1', '2a00:1:2:3::9'];
  expect(outward.filter((address) => isPublic(address, []))).toEqual(outward);
  expect(outward.filter((address) => isPublic(address, ['93.184.1.7/24', '2a00:1:2:3::1/64']))).toEqual([]);
});

test('a webhook may be next door, but not link-local', () => {
  const addresses = ['127.0.0.1', '192.168.1.1', '93.184.1.1', '169.254.1.1', '::ffff:169.254.1.1', 'fe80::1'];
  expect(addresses.filter(isPublicOrLocal)).toEqual(addresses.slice(0, 3));
});

test('loopback is refused however it is written, and when a name leads there', async () => {
  const { port } = new URL(server.url);
  for (const host of ['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'localhost']) {
    expect(await send(`http://${host}:${port}/guarded`, isPublic), host).toBe('forbidden-address');
  }
  expect(server.at('/guarded')).toEqual([]);
  expect(await send(`http://localhost:${port}/guarded`, isPublicOrLocal)).toBe(201);
});

test('a redirect is not followed, and a server that hangs is given up on', async () => {
  server.answer = (path) => (path === '/hang' ? 'hang' : { status: 307, headers: { location: '/elsewhere' } });
  expect(await send(`${server.url}/moved`, isPublicOrLocal)).toBe(307);
  expect(await send(`${server.url}/hang`, isPublicOrLocal, 100)).toBe('ETIMEDOUT');
  expect(server.at('/elsewhere')).toEqual([]);
});
