import type { Page } from 'playwright-core';

export interface Point {
  x: number;
  y: number;
}

/** Presses, moves and lets go, with the mouse or a finger. */
export interface Pointer {
  down(at: Point): Promise<unknown>;
  move(to: Point): Promise<unknown>;
  up(): Promise<unknown>;
}

export function mouseOf({ mouse }: Page): Pointer {
  return {
    down: ({ x, y }) => Promise.all([mouse.move(x, y), mouse.down()]),
    move: ({ x, y }) => mouse.move(x, y),
    up: () => mouse.up(),
  };
}

export async function fingerOf(page: Page): Promise<Pointer> {
  const session = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return { down: (at) => touch('touchStart', at), move: (to) => touch('touchMove', to), up: () => touch('touchEnd') };
}
