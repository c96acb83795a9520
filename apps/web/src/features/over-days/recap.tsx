'use client';

import type { Match } from '@ludoteca/protocol';
import { Card, useClient } from '@ludoteca/ui';
import type { TurnUi } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

interface RecapProps {
  match: Match;
  names: readonly string[];
  useEventText: NonNullable<TurnUi['useEventText']>;
}

/** What has happened since the viewer's last turn. It stays for the whole of this one. */
export function Recap({ match: { id, turn }, names, useEventText }: RecapProps): ReactElement | null {
  const t = useTranslations('overDays');
  const client = useClient();
  const describe = useEventText(names);
  const { data } = useQuery({
    queryKey: ['recap', id, turn],
    queryFn: () => client.matches.recap({ id }),
    staleTime: 'static',
    gcTime: 0,
  });
  const lines = [...(data?.events.map(describe) ?? []).entries()].filter(([, line]) => line);
  if (lines.length === 0) return null;
  return (
    <Card flush role="region" aria-label={t('recap')} className="px-4 py-3 max-lg:px-2.5 max-lg:py-1">
      <h2 className="text-base max-lg:text-sm">{t('recap')}</h2>
      <ol className="wrap-anywhere text-xs lg:mt-1 lg:space-y-1 lg:text-sm">
        {lines.map(([at, line]) => (
          <li key={at}>{line}</li>
        ))}
      </ol>
    </Card>
  );
}
