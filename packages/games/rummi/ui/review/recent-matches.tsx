import { ButtonLink, Card, Empty, Loaded, RelativeTime, Section, useClient, useMe } from '@ludoteca/ui';
import type { OwnPageProps } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useText } from '../text';

const SHOWN = 20;

export function RecentMatches({ namesOf }: OwnPageProps): ReactElement {
  const t = useText();
  const [client, me] = [useClient(), useMe()];
  const history = useQuery({
    queryKey: ['rummi', 'reviewable', me?.id],
    enabled: me !== undefined,
    async queryFn() {
      const matches = me ? (await client.stats.history({ name: me.name, game: 'rummi', limit: SHOWN })).matches : [];
      return matches.filter(({ status, agedOut }) => status === 'finished' && !agedOut);
    },
  });
  return (
    <Section title={t('review.recent')} className="mx-auto w-full max-w-3xl p-4">
      <Loaded query={history}>
        {(matches) =>
          matches.length === 0 ? (
            <Empty
              title={t('review.noMatches')}
              action={<ButtonLink href="/games/rummi">{t('review.play')}</ButtonLink>}
            />
          ) : (
            <Card flush className="divide-y">
              {matches.map(({ id, seats, endedAt }) => (
                <Link
                  key={id}
                  href={`/games/rummi/review?match=${id}`}
                  prefetch={false}
                  className="flex items-baseline justify-between gap-3 p-3 -outline-offset-2 hover:bg-accent-soft"
                >
                  <span className="truncate font-extrabold">{namesOf(seats).join(' · ')}</span>
                  <RelativeTime date={endedAt} className="shrink-0 text-muted text-sm" />
                </Link>
              ))}
            </Card>
          )
        }
      </Loaded>
    </Section>
  );
}
