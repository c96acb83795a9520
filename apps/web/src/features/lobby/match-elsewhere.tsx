'use client';

import { ButtonLink, IconButton } from '@ludoteca/ui';
import { X } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect } from 'react';

/** Long enough for someone who has put the other device down, and no longer than the match would wait for them. */
const SHOWN_MS = 60_000;

export function MatchElsewhere({ id, onDismiss }: { id: string; onDismiss: () => void }): ReactElement {
  const t = useTranslations();
  const path = `/matches/${id}`;
  const hasArrived = usePathname() === path;
  useEffect(() => {
    const timer = setTimeout(onDismiss, hasArrived ? 0 : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [hasArrived, onDismiss]);
  return (
    <div className="fixed bottom-3 left-3 z-40 flex max-w-[calc(100%-1.5rem)] animate-rise items-center gap-2 rounded-2xl border bg-raised py-1.5 pr-1.5 pl-4 shadow-lifted">
      <p className="font-semibold">{t('lobby.elsewhere')}</p>
      <ButtonLink size="sm" href={path} className="shrink-0">
        {t('lobby.openHere')}
      </ButtonLink>
      <IconButton size="sm" label={t('common.close')} icon={<X />} onClick={onDismiss} />
    </div>
  );
}
