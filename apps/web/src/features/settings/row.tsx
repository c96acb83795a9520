import { Card } from '@ludoteca/ui';
import type { ReactElement, ReactNode } from 'react';

export function Rows({ children }: { children: ReactNode }): ReactElement {
  return (
    <Card flush className="divide-y divide-line/60 *:px-4 *:py-3.5 sm:*:px-5">
      {children}
    </Card>
  );
}

/** One setting: what it is on the left, and its control on the right. */
export function Row({
  title,
  text,
  children,
}: {
  title: string;
  text?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <div className="min-w-0 flex-1 basis-48">
        <p className="font-bold">{title}</p>
        {text && <p className="wrap-anywhere text-muted text-sm">{text}</p>}
      </div>
      {children}
    </div>
  );
}
