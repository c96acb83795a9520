import type { Page } from 'playwright-core';

export const PHONE_SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 844, height: 390 },
];

/**
 * What keeps a match from filling a phone: anything to scroll, one of the `essentials` out of view or covered, a small
 * or hidden target, small text. Tiles and chessmen are targets until there is a result. Only a link within a sentence
 * may be smaller.
 */
export function misfitsIn(page: Page, essentials: readonly string[]): Promise<string[]> {
  return page.evaluate((selectors) => {
    const [LEAST_TARGET_PX, LEAST_TEXT_PX] = [44, 12];
    const faults: string[] = [];
    const blame = (fault: string, element: Element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 200)}`);
    const shown = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility() && !each.closest('.sr-only'));

    function checkInView(element: Element): void {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) blame('out of view', element);
      const uppermost = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!uppermost?.closest('[data-stage], #game-bar')) blame('covered', element);
    }

    const root = document.documentElement;
    if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push('the page scrolls');
    if (shown('#site-header').length > 0) faults.push('there are two bars');
    for (const selector of selectors) {
      if (shown(selector).length === 0) faults.push(`missing: ${selector}`);
      shown(selector).forEach(checkInView);
    }
    for (const element of shown('main *')) {
      const { overflowY, fontSize } = getComputedStyle(element);
      const scrolls = overflowY === 'auto' && element.scrollHeight > element.clientHeight + 1;
      if (scrolls && !element.matches('[data-move-list]')) blame(`scrolls ${element.scrollHeight} px`, element);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (hasText && !element.closest('svg') && Number.parseFloat(fontSize) < LEAST_TEXT_PX) blame(fontSize, element);
    }
    const pieces = shown('[aria-label=Result]').length > 0 ? '' : ', [data-piece], cg-board piece';
    for (const target of shown(`main :is(button, a, input, select, summary${pieces}):not(.link)`)) {
      // A link may be stretched over its row.
      const isStretched = getComputedStyle(target, '::after').position === 'absolute';
      const { width, height } = (isStretched ? (target.closest('li') ?? target) : target).getBoundingClientRect();
      if (Math.min(width, height) < LEAST_TARGET_PX - 0.5) blame(`${width} × ${height} px`, target);
      if (!target.closest('[data-move-list]')) checkInView(target);
    }
    return faults;
  }, essentials);
}
