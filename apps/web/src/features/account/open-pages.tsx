'use client';

import { useClub, useGames } from '@ludoteca/ui';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useGameText } from '../games/game-text';

/** What a stranger may read of a closed club. */
export function OpenPages(): ReactElement {
  const t = useTranslations();
  const text = useGameText();
  const games = useGames().data?.filter(({ enabled }) => enabled) ?? [];
  const link = (href: string, label: string): ReactElement => (
    <Link key={href} href={href} prefetch={false} className="link">
      {label}
    </Link>
  );
  return (
    <div className="space-y-1.5 pt-4">
      <p className="flex flex-wrap justify-center gap-x-3 gap-y-1">
        {t('account.signIn.rules')}
        {games.map(({ id }) => link(`/games/${id}`, text.name(id)))}
      </p>
      {useClub().data?.switches.publicBoards && link('/leaderboards', t('shell.places.leaderboards'))}
    </div>
  );
}
