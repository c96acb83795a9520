import { Button } from '@ludoteca/ui';
import { GraduationCap, Play, ScanSearch, Square } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { PgnGame } from '../../pgn/read';
import { colourOf, type Side } from '../../rules/sides';
import { accuracyOf, errorsOf } from './assess';
import type { Findings } from './findings';
import type { Review } from './use-review';

interface ReviewBarProps {
  game: PgnGame;
  review: Review;
  /** The side at the bottom of the board, which is the player's own after a match. */
  side: Side;
  onLearn(side: Side): void;
}

/** The review in one row above the board: its start, then its progress, then its result. */
export function ReviewBar({ game, review, side, onLearn }: ReviewBarProps): ReactElement {
  const t = useTranslations('games.chess');
  const { findings, status, trouble } = review;
  const leftOut = findings && status === 'done' ? findings.line.length - findings.moves.length : 0;
  return (
    <section aria-label={t('review.title')} className="mt-1">
      <div className="flex min-h-10 items-center gap-3">
        {!findings ? (
          <Button
            variant="secondary"
            size="sm"
            icon={<ScanSearch />}
            className="grow"
            disabled={game.moves.children.length === 0}
            onClick={() => review.start(game)}
          >
            {t('review.start')}
          </Button>
        ) : status === 'done' ? (
          <Result findings={findings} side={side} onLearn={onLearn} />
        ) : (
          <Progress findings={findings} review={review} />
        )}
      </div>
      <p role="status" className="font-semibold text-sm">
        {trouble && trouble !== 'checking' && t(`engine.${trouble}`)}
        {leftOut > 0 && t('review.gaps', { count: leftOut })}
      </p>
    </section>
  );
}

function Progress({ findings, review }: { findings: Findings; review: Review }): ReactElement {
  const t = useTranslations('games.chess.review');
  const done = findings.verdicts.length / (findings.line.length + 1);
  const isRunning = review.status === 'running';
  return (
    <>
      <label className="grid min-w-0 flex-1 font-bold text-muted text-sm tabular-nums">
        {t(isRunning ? 'running' : 'stopped', { done })}
        <progress value={done} />
      </label>
      <Button
        variant="secondary"
        size="sm"
        icon={isRunning ? <Square /> : <Play />}
        onClick={isRunning ? review.stop : review.resume}
      >
        {t(isRunning ? 'stop' : 'resume')}
      </Button>
    </>
  );
}

function Result({
  findings,
  side,
  onLearn,
}: Pick<ReviewBarProps, 'side' | 'onLearn'> & { findings: Findings }): ReactElement {
  const t = useTranslations('games.chess');
  const accuracy = accuracyOf(findings.moves, side);
  return (
    <>
      <p className="min-w-0 flex-auto font-bold text-sm leading-tight">
        {accuracy !== null && t('review.accuracyOf', { side: t(`colours.${colourOf(side)}`), accuracy })}
      </p>
      {errorsOf(findings.moves, side).length > 0 && (
        <Button size="sm" icon={<GraduationCap />} onClick={() => onLearn(side)}>
          {t('review.learn')}
        </Button>
      )}
    </>
  );
}
