import type { Page } from 'playwright-core';
import { expect } from 'vitest';

async function centreOf(page: Page, square: string): Promise<[number, number]> {
  const board = page.locator('cg-board');
  await board.scrollIntoViewIfNeeded();
  const box = await board.boundingBox();
  if (!box) throw new Error('The board is not shown.');
  const isFlipped = (await page.locator('.orientation-black').count()) > 0;
  const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
  const [column, row] = isFlipped ? [7 - file, rank] : [file, 7 - rank];
  return [box.x + ((column + 0.5) * box.width) / 8, box.y + ((row + 0.5) * box.height) / 8];
}

export async function clickMove(page: Page, from: string, to: string): Promise<void> {
  for (const square of [from, to]) await page.mouse.click(...(await centreOf(page, square)));
}

export async function tapMove(page: Page, from: string, to: string): Promise<void> {
  for (const square of [from, to]) await page.touchscreen.tap(...(await centreOf(page, square)));
}

export async function dragMove(page: Page, from: string, to: string): Promise<void> {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

export async function typeMove(page: Page, move: string): Promise<void> {
  await page.getByLabel('Type a move').fill(move);
  await page.getByLabel('Type a move').press('Enter');
}

/** Waits until the board shows a FEN that matches. */
export async function expectPosition(page: Page, fen: string | RegExp): Promise<void> {
  await expect.poll(() => page.locator('[data-fen]').getAttribute('data-fen')).toMatch(fen);
}
