'use client';

import type { Homework } from '@ludoteca/protocol';
import { ButtonLink, useClient } from '@ludoteca/ui';
import { useQueryClient } from '@tanstack/react-query';
import { ArrowLeft, ArrowRight, Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { Back } from '../games/game-bar';
import { PuzzleFrame } from '../puzzles/puzzle-frame';
import { useAttempt } from '../puzzles/queries';
import { Solver } from '../puzzles/solver';
import { PuzzleLinks, puzzleLink } from './marks';
import { HOMEWORK, isToDo } from './use-own-homework';

interface PuzzleProps {
  puzzleId: string;
  back: Back;
}

export function HomeworkPuzzle({ homework, puzzleId, back }: PuzzleProps & { homework: Homework }): ReactElement {
  const t = useTranslations();
  const client = useClient();
  const queries = useQueryClient();
  const { id, game, title, marks, puzzleIds } = homework;
  const query = useAttempt(['homework', id, puzzleId], () => client.homework.start({ id, puzzleId }));
  // Follows the puzzle on the board, which lags the address while the next one is fetched.
  const at = puzzleIds.indexOf(query.data?.attempt.puzzleId ?? puzzleId);
  const left = marks.flatMap((mark, other) => (other !== at && isToDo(mark) ? other : []));
  const next = left.find((other) => other > at) ?? left[0];
  const onward =
    next === undefined ? (
      <ButtonLink href={back.href} variant="accent" icon={<Check />}>
        {t('homework.finish')}
      </ButtonLink>
    ) : (
      <ButtonLink href={puzzleLink(next)} replace variant="accent" icon={<ArrowRight />}>
        {t('puzzles.next')}
      </ButtonLink>
    );
  return (
    <PuzzleFrame game={game} back={back} title={t('homework.place', { number: at + 1, of: marks.length, title })}>
      {(Screen) => (
        <Solver
          Screen={Screen}
          query={query}
          onward={onward}
          extras={<PuzzleLinks marks={marks} current={at} />}
          onEnd={() => queries.invalidateQueries({ queryKey: HOMEWORK })}
        />
      )}
    </PuzzleFrame>
  );
}

interface PreviewProps extends PuzzleProps {
  groupId: string;
  game: string;
  title: string;
}

/** A leader tries a puzzle as the class will see it. */
export function PreviewPuzzle({ groupId, game, puzzleId, title, back }: PreviewProps): ReactElement {
  const t = useTranslations('homework');
  const client = useClient();
  const query = useAttempt(['preview', game, puzzleId], () => client.homework.preview({ id: groupId, game, puzzleId }));
  const onward = (
    <ButtonLink href={back.href} variant="accent" icon={<ArrowLeft />}>
      {t('back')}
    </ButtonLink>
  );
  return (
    <PuzzleFrame game={game} back={back} title={title}>
      {(Screen) => <Solver Screen={Screen} query={query} onward={onward} />}
    </PuzzleFrame>
  );
}
