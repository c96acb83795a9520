import type { Locator, Page } from 'playwright-core';

export type Scope = Page | Locator;

/** A name given as text must be the button's whole name. */
export function button(scope: Scope, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: typeof name === 'string' });
}

/** Presses a button, and then the one of the same name in the dialog that asks. */
export async function confirmed(page: Page, name: string): Promise<void> {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}
