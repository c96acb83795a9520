'use client';

import clsx from 'clsx';
import * as RadixMenu from 'radix-ui/dropdown-menu';
import type { ReactElement, ReactNode } from 'react';

export interface MenuItem {
  label: string;
  onSelect: () => void;
  icon?: ReactNode;
  danger?: boolean;
  disabled?: boolean;
}

interface MenuProps {
  /** A Button or an IconButton. */
  trigger: ReactElement;
  /** False entries are left out, so that items can be conditional. */
  items: readonly (MenuItem | false)[];
}

export function Menu({ trigger, items }: MenuProps): ReactElement {
  return (
    <RadixMenu.Root modal={false}>
      <RadixMenu.Trigger asChild>{trigger}</RadixMenu.Trigger>
      <RadixMenu.Portal>
        <RadixMenu.Content
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className="z-50 min-w-48 animate-rise rounded-2xl border bg-raised p-1.5 shadow-lifted"
        >
          {items
            .filter((item) => item !== false)
            .map((item) => (
              <RadixMenu.Item
                key={item.label}
                disabled={item.disabled}
                onSelect={item.onSelect}
                className={clsx(
                  'flex min-h-10 finger:min-h-11 cursor-pointer items-center gap-2.5 rounded-xl px-3 font-semibold outline-none data-highlighted:bg-sunken data-disabled:opacity-50 [&>svg]:size-4',
                  item.danger && 'text-danger',
                )}
              >
                {item.icon}
                {item.label}
              </RadixMenu.Item>
            ))}
        </RadixMenu.Content>
      </RadixMenu.Portal>
    </RadixMenu.Root>
  );
}
