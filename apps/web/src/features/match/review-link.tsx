'use client';

import type { Match } from '@ludoteca/protocol';
import { ButtonLink } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { ScanSearch } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function ReviewLink({ match, ui, className }: { match: Match; ui: GameUi; className?: string }): ReactNode {
  const t = useTranslations('match');
  if (!ui.reviewPage || match.status !== 'finished') return null;
  const href = `/games/${match.game}/${ui.reviewPage}?match=${encodeURIComponent(match.id)}`;
  return (
    <ButtonLink href={href} variant="secondary" size="sm" icon={<ScanSearch />} className={className}>
      {t('review')}
    </ButtonLink>
  );
}
