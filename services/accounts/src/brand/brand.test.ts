import { API_PREFIX, DEFAULT_BRAND } from '@ludoteca/protocol';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { TestAccounts, verdict } from '../testing';

const club = await TestAccounts.start();
afterAll(() => club.stop());
const { adminBrand, adminClub } = (await club.admin()).client;
const stranger = club.visitor().club;

/** Its left half has the colour, and its right half is clear. */
function logo(width, height, colour) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) if (at % width < width / 2) png.data.set([...colour, 255], at * 4);
  return PNG.sync.write(png);
}
const upload = (file) => adminBrand.setLogo({ png: Buffer.from(file).toString('base64') });
const fetchIcon = (shape) => fetch(`${club.url}${API_PREFIX}/club/icons/${shape}`, { redirect: 'manual' });
const bytesOf = async (shape) => Buffer.from(await (await fetchIcon(shape)).arrayBuffer());
const pixelOf = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 4)];

test('a closed club shows its name and pages to strangers, also after Redis is emptied', async () => {
  expect((await stranger.get()).brand).toEqual(DEFAULT_BRAND);
  await adminClub.changeSwitches({ membersOnly: true });
  await adminBrand.change({ name: ' Escacs <Gràcia> ', colour: '#aa0033' });
  await adminBrand.change({ language: 'ca' });
  await adminBrand.writePage({ page: 'rules', text: '# Be kind' });
  const brand = { ...DEFAULT_BRAND, name: 'Escacs <Gràcia>', colour: '#aa0033', language: 'ca', pages: ['rules'] };
  expect((await stranger.get()).brand).toEqual(brand);
  expect(await stranger.page({ page: 'rules' })).toEqual({ text: '# Be kind' });
  expect(await verdict(stranger.page({ page: 'constructor' }))).toBe('404 not-found');

  await club.kit.redis.flushdb();
  await expect.poll(() => club.kit.signIns.isComplete()).toBe(true);
  expect((await stranger.get()).brand).toEqual(brand);
  expect((await adminBrand.writePage({ page: 'rules', text: ' ' })).pages).toEqual([]);
});

test.each([{ name: '' }, { name: 'A\r\nBcc: spy' }, { colour: 'red;background:url(x)' }, { language: 'fr' }])(
  '%j is refused',
  async (change) => expect(await verdict(adminBrand.change(change))).toBe('400 invalid-request'),
);

test('a stale page overwrites nothing', async () => {
  await adminBrand.writePage({ page: 'privacy', text: 'Ours', expected: '' });
  const stale = [
    adminBrand.writePage({ page: 'privacy', text: 'Mine', expected: '' }),
    adminBrand.change({ welcome: 'Hello', expected: { welcome: 'Old' } }),
  ];
  expect(await Promise.all(stale.map(verdict))).toEqual(['409 changed-meanwhile', '409 changed-meanwhile']);
});

test('a logo is redrawn for each icon, and nothing but its pixels is served', async () => {
  const first = await upload(logo(300, 100, [200, 0, 0]));
  expect((await fetchIcon('192')).headers.get('content-type')).toBe('image/png');
  const [small, maskable] = [PNG.sync.read(await bytesOf('192')), PNG.sync.read(await bytesOf('maskable'))];
  expect([small.width, small.height, maskable.width]).toEqual([192, 192, 512]);
  const [red, white] = [
    [200, 0, 0, 255],
    [255, 255, 255, 255],
  ];
  expect([pixelOf(small, 20, 96), pixelOf(small, 170, 96), pixelOf(small, 20, 20)]).toEqual([red, white, white]);
  expect([pixelOf(maskable, 100, 256), pixelOf(maskable, 120, 256)]).toEqual([white, red]);

  const second = await upload(logo(1024, 1024, [255, 255, 255]));
  expect(second.logo).not.toBe(first.logo);
  expect(pixelOf(PNG.sync.read(await bytesOf('512')), 400, 256)).toEqual([32, 32, 32, 255]);

  await adminBrand.setLogo({ png: null });
  expect((await fetchIcon('192')).headers.get('location')).toBe('/icons/192.png');
});

test.each([
  ['an SVG file', '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'],
  ['nothing', ''],
  ['half a PNG file', logo(64, 64, [1, 2, 3]).subarray(0, 80)],
  ['too wide', logo(1025, 1, [1, 2, 3])],
])('a logo that is %s is refused', async (_, file) => {
  expect(await verdict(upload(file))).toBe('400 logo-unreadable');
});
