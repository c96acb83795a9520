'use client';

import clsx from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';

export const menuItemClass =
  'flex min-h-11 w-full items-center gap-3 rounded-xl px-3 font-bold hover:bg-sunken aria-[current]:bg-sunken [&>svg]:size-5 [&>svg]:text-muted';

interface HeaderMenuProps {
  label: string;
  button: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The browser's own popover, so that no page pays for a menu library. */
export function HeaderMenu({ label, button, className, children }: HeaderMenuProps): ReactElement {
  const id = useId();
  return (
    <>
      <button
        type="button"
        aria-label={label}
        title={label}
        popoverTarget={id}
        className={clsx(
          'flex h-11 min-w-11 shrink-0 items-center justify-center gap-2 rounded-xl px-1.5 font-bold hover:bg-white/10',
          className,
        )}
      >
        {button}
      </button>
      {/* biome-ignore lint/a11y: only hears clicks on the links inside, which a keyboard also makes */}
      <div
        id={id}
        popover="auto"
        onClick={(event) =>
          event.target instanceof Element && event.target.closest('a, button') && event.currentTarget.hidePopover()
        }
        className="inset-auto top-15 right-[max(0.5rem,50%-35rem)] max-h-[calc(100dvh-4.5rem)] w-76 animate-rise rounded-2xl border bg-surface p-2 text-ink shadow-lifted [--focus:var(--color-primary)]"
      >
        {children}
      </div>
    </>
  );
}
