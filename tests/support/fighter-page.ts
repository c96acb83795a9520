import type { BrowserContextOptions, Page } from 'playwright-core';

/** Drawing without a graphics card costs by the pixel. */
export const SMALL: BrowserContextOptions = { viewport: { width: 500, height: 760 }, reducedMotion: 'reduce' };

export function inPhase(page: Page, phase: string): Promise<void> {
  return page.locator(`[data-phase=${phase}]`).waitFor();
}

/** Shows a page only some of the club's packs. */
export async function offerOnly(page: Page, ids: string[]): Promise<void> {
  await page.route('**/games/fighter/packs', async (route) => {
    const { packs }: { packs: { id: string }[] } = await (await route.fetch()).json();
    await route.fulfill({ json: { packs: packs.filter(({ id }) => ids.includes(id)), removed: [] } });
  });
}
