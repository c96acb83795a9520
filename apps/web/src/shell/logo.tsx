'use client';

import type { ReactElement } from 'react';
import { useBrand } from './brand';
import { iconUrl } from './icon-url';

/** The club's own, or else a die under a lamp. */
export function Logo({ className }: { className?: string }): ReactElement {
  const brand = useBrand();
  if (brand.logo) {
    // The lamp hangs from the edge above it, and a picture stands clear of that.
    const clear = 'translate-y-[9%] scale-85 rounded-[22%]';
    return <img src={iconUrl(brand, '192')} alt="" className={`${clear} ${className}`} />;
  }
  return (
    <svg viewBox="0 0 40 40" aria-hidden className={className}>
      <path d="M12 16h16l8 22H4z" fill="#f2b84b" opacity=".16" />
      <path d="M19 0h2v6h-2zM9 16a11 11 0 0 1 22 0z" fill="#f2b84b" />
      <g transform="rotate(12 20 28)">
        <rect x="13" y="21" width="14" height="14" rx="3.5" fill="#fff4dd" />
        <path d="M16.6 24.6h0M20 28h0M23.4 31.4h0" stroke="#a8432b" strokeWidth="2.8" strokeLinecap="round" />
      </g>
    </svg>
  );
}
