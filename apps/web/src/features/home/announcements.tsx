'use client';

import { Card, RelativeTime, useClub } from '@ludoteca/ui';
import { Pin } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function Announcements(): ReactElement | null {
  const t = useTranslations('home');
  const club = useClub().data;
  if (!club || club.announcements.length === 0) return null;
  return (
    <section aria-label={t('announcements')} className="space-y-3">
      {club.announcements.map(({ id, title, text, createdAt }) => (
        <Card key={id} className="wrap-anywhere flex gap-3 border-l-4 border-l-lamp">
          <Pin className="mt-1 size-5 shrink-0 -rotate-25 text-warning" />
          <div className="min-w-0">
            <h2 className="text-xl">{title}</h2>
            <p className="whitespace-pre-line">{text}</p>
            <RelativeTime date={createdAt} className="text-muted text-sm" />
          </div>
        </Card>
      ))}
    </section>
  );
}
