import type { ReactElement, ReactNode } from 'react';

/** A card over the race. */
export function Overlay({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="absolute inset-0 grid grid-cols-[minmax(0,1fr)] place-items-center overflow-y-auto bg-[#071a33]/35 p-2">
      <section
        aria-label={label}
        className="w-full max-w-2xl animate-rise flex flex-col gap-2 lg:gap-3 rounded-card bg-surface lg:p-5 p-3 text-ink shadow-lifted"
      >
        {children}
      </section>
    </div>
  );
}
