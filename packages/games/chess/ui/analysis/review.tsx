import { Button, useAction } from '@ludoteca/ui';
import { ScanSearch, Square } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Evaluation } from '../../bots/evaluation';
import { type Side, sideToMove } from '../../rules/sides';
import { JUDGEMENTS, type Judgement, judge, whiteAdvantage } from './scores';
import { addMove, fensAlong, type Path, wholeLine } from './tree';
import { useEvaluate } from './use-evaluate';
import type { StudyControls } from './use-study';

const POSITIONS_PER_REQUEST = 8;
/** The glyphs from ! to ?!, by which an annotator has already judged a move. */
const LAST_JUDGING_NAG = 6;

interface Findings {
  line: Path;
  /** White's, at the start and after each move that has been looked at. */
  advantages: number[];
  errors: { by: Side; judgement: Judgement }[];
}

/** Has the engine go through the main line, and marks each error with the move that was better. */
export function Review({ study }: { study: StudyControls }): ReactElement {
  const t = useTranslations('games.chess');
  const evaluate = useEvaluate();
  const [findings, setFindings] = useState<Findings>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function review(): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    const { game } = study;
    const line = wholeLine(game, []);
    const fens = fensAlong(game, line);
    const evaluations: Evaluation[] = [];
    while (evaluations.length < fens.length) {
      evaluations.push(...(await evaluate(fens.slice(evaluations.length, evaluations.length + POSITIONS_PER_REQUEST))));
      if (signal.aborted) return;
      const advantages = evaluations.map(({ score }, ply) => whiteAdvantage(fens[ply] ?? '', score));
      const errors = line.slice(0, evaluations.length - 1).flatMap(({ data }, ply) => {
        const [fen = '', better] = [fens[ply], evaluations[ply]?.line[0]];
        const judgement = judge(fen, advantages[ply] ?? 0, advantages[ply + 1] ?? 0);
        if (!judgement || !better || addMove(game, line.slice(0, ply), better).at(-1)?.data === data) return [];
        if (!data.nags?.some((nag) => nag <= LAST_JUDGING_NAG)) data.nags = [judgement.nag, ...(data.nags ?? [])];
        return { by: sideToMove(fen), judgement };
      });
      setFindings({ line, advantages, errors });
      study.edited();
    }
  }
  const { mutate, isPending } = useAction(review, { game: 'chess' });
  const percent = findings ? findings.advantages.length / (findings.line.length + 1) : 0;

  return (
    <div className="grid gap-2">
      {findings && (
        <>
          <Graph {...findings} study={study} />
          <table className="text-sm tabular-nums">
            <thead>
              <tr>
                <td />
                <th scope="col">{t('colours.white')}</th>
                <th scope="col">{t('colours.black')}</th>
              </tr>
            </thead>
            <tbody>
              {JUDGEMENTS.map((kind) => (
                <tr key={kind.id}>
                  <th scope="row" className="text-left font-medium text-muted">
                    {t(`analysis.judgements.${kind.id}`)}
                  </th>
                  {[0, 1].map((side) => (
                    <td key={side} className="text-center">
                      {findings.errors.filter(({ by, judgement }) => by === side && judgement === kind).length}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      <Button
        variant="secondary"
        size="sm"
        icon={isPending ? <Square /> : <ScanSearch />}
        disabled={study.game.moves.children.length === 0}
        onClick={() => (isPending ? running.current?.abort() : mutate())}
      >
        {isPending ? t('analysis.stopReview', { percent }) : t('analysis.review')}
      </Button>
    </div>
  );
}

function Graph({ line, advantages, study }: Findings & { study: StudyControls }): ReactElement {
  const t = useTranslations('games.chess.analysis');
  const points = advantages.map((advantage, ply) => `${ply},${-advantage}`).join(' ');
  const current = study.path.filter((node, ply) => node === line[ply]).length;

  function jump({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    study.goTo(wholeLine(study.game, []).slice(0, Math.max(0, Math.round(((clientX - left) / width) * line.length))));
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
        viewBox={`0 -1.05 ${line.length} 2.1`}
        preserveAspectRatio="none"
        className="h-20 w-full bg-[#33261c]"
      >
        <polygon points={`0,2 ${points} ${advantages.length - 1},2`} className="fill-cream" />
        <path d={`M0 0H${line.length}`} vectorEffect="non-scaling-stroke" className="stroke-edge" />
        <path d={`M${current} -2V2`} vectorEffect="non-scaling-stroke" strokeWidth={2} className="stroke-accent" />
      </svg>
    </button>
  );
}
