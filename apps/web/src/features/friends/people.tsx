import { Card, PlayerLink } from '@ludoteca/ui';
import type { ReactElement, ReactNode } from 'react';

export function People({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Card flush>
      <ul aria-label={label} className="divide-y">
        {children}
      </ul>
    </Card>
  );
}

export function Person({
  name,
  note,
  children,
}: {
  name: string;
  note?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <li className="flex min-h-14 flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2">
      <PlayerLink name={name} avatar />
      {note}
      <span className="ml-auto flex items-center gap-1.5">{children}</span>
    </li>
  );
}
