import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SIGN_IN_COOKIE } from '@ludoteca/service-kit';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { ROOT } from './cli';
import { ClubAccess, type Player } from './club-access';

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = 60_000;
const LAN_HOST = 'club.test';
const VIOLATION = 'CSP violation';
/** A test that passes only because loopback answers at once fails every time on a slow network. */
const LATENCY_MS = Number(process.env.LUDOTECA_TEST_LATENCY_MS ?? 0);

let pagesOpened = 0;
const browsers = new Map<string, Promise<Browser>>();
afterAll(async () => {
  for (const browser of browsers.values()) await (await browser).close();
});

function browserFor({ permissions }: BrowserContextOptions): Promise<Browser> {
  // The shell refuses every notification.
  const executablePath = inject('chromium')[permissions?.includes('notifications') ? 'whole' : 'shell'];
  const args = [
    '--enable-unsafe-swiftshader',
    '--disable-quic',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  ];
  const browser = browsers.get(executablePath) ?? chromium.launch({ executablePath, args });
  browsers.set(executablePath, browser);
  return browser;
}

/** The club that all browser tests use. One that flips a switch or stops a process needs `startClub({site: true})`. */
export function sharedClub(): ClubAccess {
  const { url, data } = inject('sharedClub');
  return new ClubAccess(url, data);
}

/** The club by a name that browsers do not trust as they do localhost, so that its pages are no secure context. */
export function overPlainHttp(club: { url: string }): { url: string } {
  return { url: `http://${LAN_HOST}:${new URL(club.url).port}` };
}

/** Saves test-results/<name>.png. */
export async function screenshot(page: Page, name: string, { fullPage = false } = {}): Promise<void> {
  await page.screenshot({ path: join(ROOT, 'test-results', `${name}.png`), fullPage });
}

/**
 * A blank page in a browser profile of its own, signed in as the player if there is one; `goto` takes a path. It closes
 * with the test, and fails the test on an uncaught error or a breach of the content security policy.
 */
export async function openPage(
  club: { url: string },
  player?: Pick<Player, 'token'> | null,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const context = await (await browserFor(options)).newContext({
    baseURL: club.url,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (player) await context.addCookies([{ name: SIGN_IN_COOKIE, value: player.token, url: club.url, httpOnly: true }]);

  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
  context.on('console', (message) => {
    if (message.text().startsWith(VIOLATION)) faults.push(message.text());
  });
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    console.error('${VIOLATION}', event.violatedDirective, event.blockedURI, event.sourceFile))`);

  const page = await context.newPage();
  if (LATENCY_MS > 0) await slowNetwork(page, LATENCY_MS);
  const number = ++pagesOpened;
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') {
      await screenshot(page, `failed/${task.name.replace(/\W+/g, '-').slice(0, 80)}-${number}`).catch(() => {});
    }
    await context.close();
    expect(faults, 'errors in the page').toEqual([]);
  });
  return page;
}

/** Waits until a match's page has caught up with the server, and gives the match back. */
export async function shownOn<Match extends { seq: number }>(page: Page, match: Match): Promise<Match> {
  const shown = async () => Number(await page.locator('[data-seq]').getAttribute('data-seq'));
  await expect.poll(shown).toBeGreaterThanOrEqual(match.seq);
  return match;
}

/** Delays every answer to the page, by HTTP or by socket. */
async function slowNetwork(page: Page, latency: number): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  const unthrottled = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', { ...unthrottled, latency });
  await delaySockets(page, () => sleep(latency));
}

/** What the server sends on sockets opened from now on reaches the page in order, each message once `wait` is over. */
export async function delaySockets(page: Page, wait: () => Promise<unknown>): Promise<void> {
  await page.routeWebSocket(/./, (socket) => {
    let delivered: Promise<unknown> = Promise.resolve();
    const later = (deliver: () => unknown): void => {
      delivered = Promise.all([delivered, wait()]).then(deliver);
    };
    const server = socket.connectToServer();
    server.onMessage((message) => later(() => socket.send(message)));
    server.onClose((code, reason) => later(() => socket.close({ code, reason })));
  });
}

/** Software WebGL pays for every frame, so this leaves a page with a canvas five a second. */
export async function slowFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) =>
      window.setTimeout(() => draw(performance.now()), document.querySelector('canvas') ? 200 : 16);
    window.cancelAnimationFrame = (request) => clearTimeout(request);
  });
}
