import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { button } from './controls';

export function rowOf(page: Page, { name }: { name: string }): Locator {
  return page.getByRole('row').filter({ hasText: name });
}

/** The pairing that shows all these names. */
export function cardOf(page: Page, ...names: string[]): Locator {
  const cards = page.getByRole('list', { name: 'Pairings' }).getByRole('listitem');
  return names.reduce((found, name) => found.filter({ hasText: name }), cards);
}

export function idOf(page: Page): string | undefined {
  return /tournaments\/(\d+)/.exec(page.url())?.[1];
}

/** Opens a tournament's sign-up with whatever `fill` chooses, and gives its id. */
export async function organise(desk: Page, name: string, fill: () => Promise<void>): Promise<string | undefined> {
  await desk.goto('/tournaments');
  await button(desk, 'Organise one').click();
  await desk.getByLabel('Name', { exact: true }).fill(name);
  await fill();
  await button(desk, 'Open the sign-up').click();
  await desk.waitForURL('**/desk');
  return idOf(desk);
}

export async function enterClass(desk: Page): Promise<void> {
  await button(desk, 'Enter from a group').click();
  await button(desk, 'Enter everyone but its leaders').click();
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function correct(desk: Page, card: Locator, result: string): Promise<void> {
  await button(card, 'Correct').click();
  await desk.getByLabel('Result', { exact: true }).selectOption({ label: result });
  await desk.getByLabel('Reason').fill('Resigned by mistake');
  await button(desk, 'Save the result').click();
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function exported(page: Page, name: string): Promise<string> {
  await button(page, 'Export').click();
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('menuitem', { name }).click()]);
  return readFile(await file.path(), 'utf8');
}

/** Whatever on a projector is cut off, or could be reached only by scrolling. */
export function outOfSight(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const isOut = (element: Element): boolean => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const scrolls = element.scrollHeight > element.clientHeight + 1;
      return scrolls || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    const parts = document.querySelectorAll(
      'html, #projector, #projector :is(section:not(.sr-only), ol, li, [data-board-only])',
    );
    return [...parts].filter(isOut).map((element) => `${element.tagName} ${element.textContent.slice(0, 40)}`);
  });
}
