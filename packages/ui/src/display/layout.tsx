import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement, ReactNode } from 'react';

/** The style that gives an element, and all inside it, a game's colour. */
export function accentStyle(colour: string | undefined): CSSProperties {
  return { '--accent': colour } as CSSProperties;
}

/** `flush` leaves out the padding, for a picture or a list that reaches the edges. */
export function Card({ flush, className, ...props }: ComponentProps<'div'> & { flush?: boolean }): ReactElement {
  const padding = flush ? 'overflow-hidden' : 'p-4 sm:p-5';
  return <div {...props} className={clsx('min-w-0 rounded-card border bg-surface shadow-card', padding, className)} />;
}

interface HeadedProps {
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

const widths = { narrow: 'max-w-lg', medium: 'max-w-3xl', wide: 'max-w-6xl' };

export function Page(props: HeadedProps & { width?: keyof typeof widths }): ReactElement {
  const { title, lead, actions, width = 'wide', className, children } = props;
  return (
    <div className={clsx('mx-auto w-full min-w-0 space-y-6 px-4 py-6 sm:px-6 sm:py-10', widths[width], className)}>
      <header className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <h1 className="wrap-anywhere text-3xl sm:text-4xl">{title}</h1>
          {lead && <p className="mt-1.5 max-w-2xl text-lg text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, className, children }: HeadedProps): ReactElement {
  return (
    <section className={clsx('min-w-0 space-y-3', className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="min-w-0">
          <h2 className="text-xl sm:text-2xl">{title}</h2>
          {lead && <p className="text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
