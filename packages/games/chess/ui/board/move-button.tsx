import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface MoveButtonProps {
  current: boolean;
  label: string;
  className?: string;
  onClick?(): void;
  children: ReactNode;
}

/** Scrolls the list alone: `scrollIntoView` would also drag a phone's page away from the board. */
function reveal(button: HTMLButtonElement | null): (() => void) | undefined {
  const list = button?.closest('[data-move-list]');
  if (!button || !list) return;
  // The list changes its height when a phone is turned, or a notice comes.
  const observer = new ResizeObserver(() => centre(button, list));
  observer.observe(list);
  return () => observer.disconnect();
}

function centre(button: Element, list: Element): void {
  const [inner, outer] = [button.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

export function MoveButton({ current, label, className, onClick, children }: MoveButtonProps): ReactElement {
  return (
    <button
      ref={current ? reveal : undefined}
      type="button"
      aria-label={label}
      aria-current={current || undefined}
      tabIndex={current ? 0 : -1}
      onClick={onClick}
      className={clsx(
        'rounded-md text-left -outline-offset-2',
        current ? 'bg-lamp text-[#2a1b06]' : 'hover:bg-sunken',
        className,
      )}
    >
      {children}
    </button>
  );
}
