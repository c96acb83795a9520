'use client';

import type { PuzzleAttempt } from '@ludoteca/protocol';
import { Badge, Button, Notice, useClient } from '@ludoteca/ui';
import type { PuzzleUi } from '@ludoteca/ui/game';
import { ArrowRight, Check, X } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Gate } from '../lobby/gate';
import { PuzzleFrame } from './puzzle-frame';
import { useAttempt } from './queries';
import { Solver } from './solver';

const RECENT_SHOWN = 15;

export function RatedPage({ game }: { game: string }): ReactElement {
  const t = useTranslations('puzzles');
  return (
    <PuzzleFrame game={game} title={t('rated')}>
      {(Screen) => <Gate title={t('rated')}>{() => <RatedPuzzles game={game} Screen={Screen} />}</Gate>}
    </PuzzleFrame>
  );
}

function RatedPuzzles({ game, Screen }: { game: string; Screen: PuzzleUi['Screen'] }): ReactElement {
  const t = useTranslations('puzzles');
  const client = useClient();
  const [round, setRound] = useState(0);
  const [ended, setEnded] = useState<PuzzleAttempt[]>([]);
  const query = useAttempt(['rated', game, round], () => client.puzzles.next({ game }));
  return (
    <Solver
      Screen={Screen}
      query={query}
      onEnd={(attempt) => attempt.tries === 1 && setEnded([...ended, attempt].slice(-RECENT_SHOWN))}
      onward={
        <Button
          variant="accent"
          icon={<ArrowRight />}
          loading={query.isPlaceholderData}
          onClick={() => setRound(round + 1)}
        >
          {t('next')}
        </Button>
      }
      extras={
        <>
          {query.data?.attempt.rated === false && <Notice>{t('allSeen')}</Notice>}
          {ended.length > 0 && <Recent attempts={ended} />}
        </>
      }
    />
  );
}

function Recent({ attempts }: { attempts: readonly PuzzleAttempt[] }): ReactElement {
  const t = useTranslations('puzzles');
  const format = useFormatter();
  return (
    <ol aria-label={t('recent')} className="flex shrink-0 flex-wrap gap-1">
      {attempts.map(({ id, status, ending }) => (
        <li key={id}>
          <Badge tone={status === 'solved' ? 'success' : 'danger'}>
            {status === 'solved' ? <Check /> : <X />}
            <span className="sr-only">{t(`moods.${status}`)}</span>
            {ending?.rating && format.number(ending.rating.after - ending.rating.before, { signDisplay: 'always' })}
          </Badge>
        </li>
      ))}
    </ol>
  );
}
