import type { Seat } from '@ludoteca/engine';
import { type ReactElement, useId } from 'react';
import { useText } from '../text';
import { turnName } from './turn-row';
import { type ReviewedTurn, summaryOf } from './turns';

interface SummariesProps {
  turns: readonly ReviewedTurn[];
  names: readonly string[];
  hasRounds: boolean;
  seat: Seat;
  onSeat(seat: Seat): void;
}

/** How each player did. Choosing one shows their turns. */
export function Summaries({ turns, names, hasRounds, seat: chosen, onSeat }: SummariesProps): ReactElement {
  const t = useText();
  const group = useId();
  return (
    <div
      role="radiogroup"
      aria-label={t('review.players')}
      className="grid grid-cols-2 gap-2 md:auto-cols-fr md:grid-flow-col md:grid-cols-none"
    >
      {[...names.entries()].map(([seat, name]) => {
        const { missedFinish, ...figures } = summaryOf(turns, seat);
        const { chances, taken, worstMiss } = figures;
        return (
          <label
            key={seat}
            className="relative grid min-w-0 content-start rounded-2xl border bg-surface p-3 text-sm leading-snug outline-primary outline-offset-2 has-checked:bg-raised has-checked:shadow-card has-focus-visible:outline-2 has-checked:ring-2 has-checked:ring-primary"
          >
            <span className="flex min-w-0 items-center gap-2">
              <input
                type="radio"
                name={group}
                checked={seat === chosen}
                onChange={() => onSeat(seat)}
                className="size-4 shrink-0 accent-primary outline-none"
              />
              <span className="truncate font-extrabold text-base">{name}</span>
            </span>
            <span className="font-display font-semibold text-3xl tabular-nums">
              {chances > 0 ? t('review.share', { share: taken / chances }) : '–'}
            </span>
            <span>{t('review.taken', figures)}</span>
            <span className="text-muted">{t('review.tiles', figures)}</span>
            {worstMiss > 0 && <span className="text-muted">{t('review.worstMiss', figures)}</span>}
            {missedFinish && (
              <span className="font-bold text-danger">
                {t('review.missedFinish', { turn: turnName(t, missedFinish, hasRounds) })}
              </span>
            )}
          </label>
        );
      })}
    </div>
  );
}
