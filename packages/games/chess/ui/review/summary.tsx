import { Button } from '@ludoteca/ui';
import { RotateCw } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { signOf } from '../../pgn/glyphs';
import { colourOf, type Side } from '../../rules/sides';
import type { StudyControls } from '../analysis/use-study';
import { accuracyOf, errorsOf, JUDGEMENTS } from './assess';
import type { Findings } from './findings';
import type { Review } from './use-review';

const SIDES = [0, 1] as const;

interface SummaryProps {
  study: StudyControls;
  review: Review;
  onLearn(side: Side): void;
}

/** How the game went, and how well each side played. */
export function ReviewSummary({ study, review, onLearn }: SummaryProps): ReactNode {
  const t = useTranslations('games.chess');
  const format = useFormatter();
  const { findings, status } = review;
  if (!findings) return null;
  const { moves } = findings;

  function accuracyText(side: Side): string {
    const accuracy = accuracyOf(moves, side);
    return accuracy === null ? '–' : format.number(accuracy, { style: 'percent' });
  }
  const retryButton = (side: Side) => (
    <Button
      variant="secondary"
      size="sm"
      className="px-2!"
      disabled={errorsOf(moves, side).length === 0}
      onClick={() => onLearn(side)}
    >
      {t('review.retry')}
    </Button>
  );
  return (
    <div className="grid gap-2 border-b pb-2">
      <Graph findings={findings} study={study} />
      <table className="text-sm tabular-nums">
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                {t(`colours.${colourOf(side)}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Row
            title={t('review.accuracy')}
            cell={(side) => <strong className="text-lg">{accuracyText(side)}</strong>}
          />
          {JUDGEMENTS.map((kind) => (
            <Row
              key={kind.id}
              title={`${t(`review.judgements.${kind.id}`)} ${signOf(kind.nag)}`}
              cell={(side) => errorsOf(moves, side).filter(({ judgement }) => judgement === kind).length}
            />
          ))}
          {status === 'done' && <Row title={t('review.errors')} cell={retryButton} />}
        </tbody>
      </table>
      {status === 'done' && (
        <Button variant="ghost" size="sm" icon={<RotateCw />} onClick={() => review.start(study.game)}>
          {t('review.again')}
        </Button>
      )}
    </div>
  );
}

function Row({ title, cell }: { title: string; cell(side: Side): ReactNode }): ReactElement {
  return (
    <tr>
      <th scope="row" className="text-left font-medium text-muted">
        {title}
      </th>
      {SIDES.map((side) => (
        <td key={side} className="text-center">
          {cell(side)}
        </td>
      ))}
    </tr>
  );
}

function Graph({ findings, study }: { findings: Findings; study: StudyControls }): ReactElement {
  const t = useTranslations('games.chess.review');
  const { line, verdicts, moves } = findings;
  const pointAt = (ply: number) => `${ply},${-(verdicts[ply]?.advantage ?? 0)}`;
  const points = [...verdicts.keys()].map(pointAt).join(' ');
  // A line of no length with round ends is a dot that the stretched view box leaves round.
  const errors = moves.flatMap(({ ply, judgement }) => (judgement ? `M${pointAt(ply + 1)}h0` : [])).join('');
  const current = study.path.filter((node, ply) => node === line[ply]).length;

  function jump({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    study.goTo(line.slice(0, Math.max(0, Math.round(((clientX - left) / width) * line.length))));
  }

  return (
    <button
      type="button"
      aria-label={t('graph')}
      onClick={jump}
      className="overflow-hidden rounded-lg ring-1 ring-edge"
    >
      <svg
        aria-hidden="true"
        viewBox={`0 -1.1 ${line.length} 2.2`}
        preserveAspectRatio="none"
        className="h-20 w-full bg-[#33261c]"
      >
        <polygon points={`0,2 ${points} ${Math.max(0, verdicts.length - 1)},2`} className="fill-cream" />
        <path d={`M0 0H${line.length}`} vectorEffect="non-scaling-stroke" className="stroke-edge" />
        <path d={`M${current} -2V2`} vectorEffect="non-scaling-stroke" strokeWidth={2} className="stroke-accent" />
        <path d={errors} vectorEffect="non-scaling-stroke" strokeWidth={7} strokeLinecap="round" stroke="#e0452f" />
      </svg>
    </button>
  );
}
