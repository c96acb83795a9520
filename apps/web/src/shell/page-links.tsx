'use client';

import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useBrand } from './brand';

/** To the club's own rules and privacy pages, where it has written them. */
export function PageLinks(): ReactElement {
  const t = useTranslations('shell.pages');
  return (
    <p className="flex flex-wrap justify-center gap-x-4 empty:hidden">
      {useBrand().pages.map((page) => (
        <Link key={page} href={`/club/${page}`} prefetch={false} className="py-2 font-bold underline">
          {t(page)}
        </Link>
      ))}
    </p>
  );
}
