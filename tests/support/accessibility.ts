import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

/**
 * What axe finds serious in a page as it stands, and whether it overflows. The page should have reduced motion, since
 * axe misreads a colour that is fading in.
 */
export async function faultsIn(page: Page): Promise<string[]> {
  await page.locator('.animate-hop').first().waitFor({ state: 'detached' });
  await page.waitForFunction(() => document.getAnimations().every((each) => !(each instanceof CSSTransition)));
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    // The rule left out is slow, and never serious.
    .options({ resultTypes: ['violations'], rules: { region: { enabled: false } } })
    .analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  return [...faults.map((fault) => `${page.url()}: ${fault}`), ...(await overflowOf(page))];
}

export async function overflowOf(page: Page): Promise<string[]> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > (page.viewportSize()?.width ?? 0) ? [`${page.url()}: ${width} px wide`] : [];
}
