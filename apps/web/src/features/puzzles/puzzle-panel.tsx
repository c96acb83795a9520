'use client';

import type { PuzzleAttempt } from '@ludoteca/protocol';
import { Button, confirm, IconButton } from '@ludoteca/ui';
import { Flag, Lightbulb, RotateCcw } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useGameText } from '../games/game-text';
import { Banner, type Mood } from './banner';
import { usePuzzleFacts } from './facts';
import { type Solution, SolutionStepper } from './solution';
import { StandingLine } from './standing';
import type { Solving } from './use-solving';

interface PuzzlePanelProps {
  solving: Solving;
  solution: Solution;
  onward: ReactNode;
}

function moodOf({ verdict, attempt: { status } }: Solving): Mood {
  return verdict ?? (status === 'open' ? 'asking' : status);
}

/** What is lost by giving up. Only a first try counts. */
function stakeOf({ tries, rated, homeworkId }: PuzzleAttempt): 'rating' | 'mark' | 'nothing' {
  if (tries > 1) return 'nothing';
  if (rated) return 'rating';
  return homeworkId ? 'mark' : 'nothing';
}

export function PuzzlePanel({ solving, solution, onward }: PuzzlePanelProps): ReactElement {
  const t = useTranslations('puzzles');
  const { attempt, standing, isBusy } = solving;
  const { game, ending, tries, turn } = attempt;
  const goal = useGameText().find(game, 'puzzles.goal');
  const factsOf = usePuzzleFacts(game);
  const mood = moodOf(solving);

  async function giveUp(): Promise<void> {
    const body = t(`giveUp.${stakeOf(attempt)}`);
    const question = { title: t('giveUp.title'), body, action: t('giveUp.action'), danger: true };
    if ((await confirm(question)) && (await solving.giveUp())) solution.play();
  }

  if (!ending) {
    return (
      <Banner mood={mood} beat={turn} text={mood === 'right' ? t('keepGoing') : goal}>
        <StandingLine standing={standing} isRated={stakeOf(attempt) === 'rating'} />
        <Button variant="secondary" icon={<Flag />} disabled={isBusy} onClick={giveUp}>
          {t('giveUp.action')}
        </Button>
      </Banner>
    );
  }
  return (
    <Banner
      mood={mood}
      beat={turn}
      text={factsOf({ rating: ending.puzzleRating, themes: ending.themes })}
      figure={tries === 1 && ending.rating && <RatingMove {...ending.rating} />}
    >
      <IconButton
        variant="secondary"
        label={t('retry')}
        icon={<RotateCcw />}
        disabled={isBusy}
        onClick={solving.retry}
      />
      {solution.position === null ? (
        <Button variant="secondary" icon={<Lightbulb />} className="grow max-lg:px-2" onClick={solution.play}>
          {t('solution')}
        </Button>
      ) : (
        <SolutionStepper {...solution} position={solution.position} />
      )}
      <div className="grid grow max-lg:*:px-2 lg:w-full">{onward}</div>
    </Banner>
  );
}

function RatingMove({ before, after }: { before: number; after: number }): ReactElement {
  const t = useTranslations('puzzles.standing');
  const format = useFormatter();
  return (
    <p title={t('rating')} className="animate-rise text-right font-extrabold tabular-nums leading-tight">
      <span className="block lg:text-xl">{after}</span>{' '}
      <span className={`block text-sm ${after < before ? 'text-[#ffb4a8]' : 'text-[#9be3b2]'}`}>
        {format.number(after - before, { signDisplay: 'always' })}
      </span>
    </p>
  );
}
