'use client';

import * as RadixTabs from 'radix-ui/tabs';
import type { ReactElement, ReactNode } from 'react';

interface TabsProps {
  tabs: readonly { id: string; label: ReactNode; content: ReactNode }[];
  label?: string;
  /** Leave out to let the tabs keep their own state. */
  value?: string;
  onChange?: (id: string) => void;
  className?: string;
}

export function Tabs({ tabs, label, value, onChange, className }: TabsProps): ReactElement {
  return (
    <RadixTabs.Root defaultValue={tabs[0]?.id} value={value} onValueChange={onChange} className={className}>
      <RadixTabs.List aria-label={label} className="flex flex-wrap border-b sm:gap-1">
        {tabs.map((tab) => (
          <RadixTabs.Trigger
            key={tab.id}
            value={tab.id}
            className="flex min-h-11 min-w-11 shrink-0 items-center justify-center gap-2 border-transparent border-b-[3px] px-2 font-bold max-sm:text-[0.9375rem] sm:px-3 text-muted -outline-offset-2 transition hover:text-ink data-[state=active]:border-primary data-[state=active]:text-ink [&>svg]:size-4"
          >
            {tab.label}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
      {tabs.map((tab) => (
        <RadixTabs.Content key={tab.id} value={tab.id} className="pt-4">
          {tab.content}
        </RadixTabs.Content>
      ))}
    </RadixTabs.Root>
  );
}
