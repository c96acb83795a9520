import { Problem } from '@ludoteca/client';
import { ButtonLink, Empty, Loaded, useClient } from '@ludoteca/ui';
import type { OwnPageProps } from '@ludoteca/ui/game';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactElement } from 'react';
import { useText } from '../text';
import { MatchReview } from './match-review';
import { RecentMatches } from './recent-matches';
import { turnsOf } from './turns';

export default function ReviewPage({ namesOf }: OwnPageProps): ReactElement {
  const id = useSearchParams().get('match');
  return id ? <LinkedMatch key={id} id={id} namesOf={namesOf} /> : <RecentMatches namesOf={namesOf} />;
}

/** It reads the replay, which the club gives to nobody until the match has ended. */
function LinkedMatch({ id, namesOf }: OwnPageProps & { id: string }): ReactElement {
  const t = useText();
  const client = useClient();
  const recording = useQuery({
    queryKey: ['rummi', 'review', id],
    staleTime: Number.POSITIVE_INFINITY,
    async queryFn() {
      const [log, match] = await Promise.all([client.matches.replay({ id }), client.matches.get({ id })]);
      return match.game === 'rummi' ? { match, turns: turnsOf(log) } : null;
    },
  });
  const refusal = (title: string) => (
    <Empty
      className="m-auto"
      title={title}
      action={<ButtonLink href={`/matches/${encodeURIComponent(id)}`}>{t('review.toMatch')}</ButtonLink>}
    />
  );
  if (recording.error instanceof Problem && recording.error.status === 409) return refusal(t('review.live'));
  return (
    <Loaded query={recording}>
      {(loaded) =>
        loaded?.turns.length ? (
          <MatchReview {...loaded} names={namesOf(loaded.match.seats)} />
        ) : (
          refusal(t('review.nothing'))
        )
      }
    </Loaded>
  );
}
