import type { Locator, Page } from 'playwright-core';
import { fingerOf, mouseOf, type Point, type Pointer } from './pointer';

/** Rummi's table and rack, handled as a player would. Tiles are named by id, such as `r7a`. */
export class RummiBoard {
  constructor(
    readonly page: Page,
    readonly pointer: Pointer,
  ) {}

  static async open(page: Page, matchId: string): Promise<RummiBoard> {
    await page.goto(`/matches/${matchId}`);
    await page.getByRole('application').waitFor();
    const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return new RummiBoard(page, hasTouch ? await fingerOf(page) : mouseOf(page));
  }

  tile(id: string): Locator {
    return this.page.locator(`[data-piece="${id}"]`);
  }

  /** The middle of a tile once it has come to rest, or a point some tile widths to its right. */
  async at(id: string, tilesRight = 0): Promise<Point> {
    const { x, y, width } = await this.tile(id).evaluate(async (element) => {
      await Promise.allSettled(element.getAnimations().map(({ finished }) => finished));
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
    });
    return { x: x + tilesRight * width, y };
  }

  /** A point on the felt, by its share of the width and the height. */
  async felt(across: number, down: number): Promise<Point> {
    const box = await this.page.locator('[data-surface=table]').boundingBox();
    if (!box) throw new Error('The table is not shown.');
    return { x: box.x + across * box.width, y: box.y + down * box.height };
  }

  /** Drags a tile. With `holdFor`, it is first held still until that tile has risen with it. */
  async drag(id: string, to: Point, holdFor?: string): Promise<void> {
    await this.carry(id, to, holdFor);
    await this.pointer.up();
    await this.page.locator('[data-zone=hand]').first().waitFor({ state: 'detached' });
  }

  /** Like `drag`, without letting go. */
  async carry(id: string, to: Point, holdFor?: string): Promise<void> {
    const from = await this.at(id);
    if (holdFor) {
      await this.pointer.down(from);
      await this.page.locator(`[data-piece="${holdFor}"][data-pose=raised]`).waitFor();
    } else {
      // Sent together, so that a busy machine cannot turn the press into a hold.
      await Promise.all([this.pointer.down(from), this.pointer.move({ x: from.x, y: from.y - 20 })]);
    }
    await this.pointer.move(to);
    await this.page.locator(`[data-piece="${id}"][data-zone=hand]`).waitFor();
  }

  count(zone: 'table' | 'rack'): Promise<number> {
    return this.page.locator(`[data-zone=${zone}]`).count();
  }
}
