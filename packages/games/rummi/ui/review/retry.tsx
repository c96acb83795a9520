import { isRefusal } from '@ludoteca/engine';
import type { Tone } from '@ludoteca/ui';
import { DrillPanel, type DrillStep, Stage } from '@ludoteca/ui/game';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { judgePlay } from '../../rules/judge';
import { ToolButtons } from '../play/action-bar';
import { usePosition } from '../play/use-position';
import { useText } from '../text';
import type { ReviewedTurn } from './turns';

/** A turn to play again. It is solved as soon as the table is a legal turn with as many tiles as the solver's. */
export function Retry({ turn, step }: { turn: ReviewedTurn; step: DrillStep }): ReactElement {
  const t = useText();
  const { position, played, best } = turn;
  const { outcome } = step;
  const { board, tools, table, objection, lay } = usePosition(position, !outcome);
  const most = best.laid.length;
  const attempt = judgePlay(position, table);
  const isSolved = !isRefusal(attempt) && attempt.laid.length >= most;

  const conclude = useEffectEvent(() => (outcome === 'shown' ? lay(best.table) : step.settle('found')));
  const isOver = isSolved || outcome === 'shown';
  useEffect(() => {
    if (isOver) conclude();
  }, [isOver]);

  function feedback(): [Tone, string] {
    if (outcome) return [outcome === 'found' ? 'success' : 'accent', t(`retry.${outcome}`, { most })];
    if (objection) return ['danger', t(`refusals.${objection}`)];
    if (!isRefusal(attempt)) return ['warning', t('retry.more', { laid: attempt.laid.length, most })];
    if (attempt.refused === 'invalid-set') return ['neutral', t('retry.invalid', { most })];
    if (attempt.refused !== 'nothing-laid') return ['warning', t(`refusals.${attempt.refused}`)];
    return ['neutral', t(position.opened ? 'retry.ask' : 'retry.askOpening', { laid: played.laid.length, most })];
  }
  const [tone, message] = feedback();
  return (
    <Stage
      aspect="fill"
      controls={
        <div className="flex">
          <ToolButtons tools={tools} />
        </div>
      }
      aside={
        <DrillPanel step={step} tone={tone}>
          {message}
        </DrillPanel>
      }
    >
      {board}
    </Stage>
  );
}
