import type { ReactElement, ReactNode } from 'react';

/** A whole page for when there is nothing else to show, under a toppled counter. */
export function Mishap({ title, text, children }: { title: string; text?: string; children: ReactNode }): ReactElement {
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-3 px-4 py-12 text-center">
      <svg viewBox="0 0 220 120" aria-hidden className="w-56">
        <ellipse cx="110" cy="104" rx="100" ry="12" className="fill-sunken" />
        <g transform="rotate(-101 92 76)">
          <path d="M66 116c0-14 14-20 17-58h18c3 38 17 44 17 58z" fill="#c9622f" />
          <rect x="62" y="112" width="60" height="12" rx="6" fill="#a8432b" />
          <circle cx="92" cy="40" r="19" fill="#c9622f" />
          <rect x="76" y="55" width="32" height="7" rx="3.5" fill="#a8432b" />
          <circle cx="99" cy="35" r="5" fill="#fff4dd" opacity=".4" />
        </g>
        <g transform="rotate(18 178 48)">
          <rect x="158" y="28" width="40" height="40" rx="9" fill="#f2b84b" />
          <circle cx="178" cy="48" r="5" fill="#2a1b06" />
        </g>
        <path d="M150 24l-8-8M166 14l-2-10M144 42h-10" strokeWidth="3" strokeLinecap="round" className="stroke-edge" />
      </svg>
      <h1 className="text-3xl">{title}</h1>
      {text && <p className="text-lg text-muted">{text}</p>}
      <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>
    </div>
  );
}
