import { Card } from '@ludoteca/ui';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from '../../shell/logo';
import { PageLinks } from '../../shell/page-links';

interface DoorwayProps {
  title: string;
  lead?: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages by which people come in. */
export function Doorway({ title, lead, footer, children }: DoorwayProps): ReactElement {
  return (
    <div className="mx-auto w-full max-w-md space-y-4 px-4 py-6 sm:py-12">
      <Card flush>
        <header className="felt px-6 pb-6 text-center">
          <Logo className="mx-auto size-20" />
          <h1 className="mt-2 text-3xl">{title}</h1>
          {lead && <p className="wrap-anywhere mt-1.5 whitespace-pre-line text-cream/85">{lead}</p>}
        </header>
        <div className="space-y-4 p-5 sm:p-6">{children}</div>
      </Card>
      <div className="space-y-1.5 text-center text-muted">
        {footer}
        <PageLinks />
      </div>
    </div>
  );
}
