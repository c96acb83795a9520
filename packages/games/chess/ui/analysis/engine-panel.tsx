import { Switch } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { type ReactElement, useRef } from 'react';
import { writtenMoves } from '../../pgn/history';
import { moveNumberAt, plyOf, useMoveText } from '../board/move-text';
import { scoreText, whiteAdvantage } from '../engine/scores';
import { ENGINE_NAME } from '../engine/stockfish';
import type { Answer, Effort } from '../engine/use-search';

/** It stops by itself, so a board that is left open costs a phone's battery nothing. */
export const BEST_LINES: Effort = { lines: 3, limits: 'depth 20 movetime 8000', shownFrom: 8 };

interface EnginePanelProps {
  fen: string;
  enabled: boolean;
  answer: Answer;
  onEnable(enabled: boolean): void;
  onMove(uci: string): void;
}

export function EnginePanel({ fen, enabled, answer, onEnable, onMove }: EnginePanelProps): ReactElement {
  const t = useTranslations('games.chess');
  const text = useMoveText();
  const { lines, trouble } = answer;
  const [best] = lines;
  // The bar waits where it is for the next position's first score.
  const advantage = useRef(0);
  if (best) advantage.current = whiteAdvantage(fen, best.score);

  const numbered = (moves: readonly string[]) =>
    writtenMoves(fen, moves).map(({ san }, index) => {
      const ply = plyOf(fen) + index;
      return `${index === 0 || ply % 2 === 0 ? moveNumberAt(ply) : ''}${text.written(san)}`;
    });
  const progress = best?.depth ? t('analysis.depth', { engine: ENGINE_NAME, depth: best.depth }) : ENGINE_NAME;
  const status = best || trouble ? progress : t('analysis.thinking');
  return (
    <div className="grid grid-cols-1 gap-2 border-b px-3 py-2">
      <Switch label={t('analysis.engine')} hint={enabled && status} checked={enabled} onCheckedChange={onEnable} />
      {enabled && trouble && (
        <p role="status" className="font-semibold text-sm">
          {t(`engine.${trouble}`)}
        </p>
      )}
      {enabled && !trouble && (
        <>
          <div aria-hidden className="h-2.5 overflow-hidden rounded-full bg-[#33261c] ring-1 ring-edge">
            <div
              className="h-full bg-cream transition-[width] duration-500"
              style={{ width: `${50 + 50 * advantage.current}%` }}
            />
          </div>
          <ol aria-label={t('analysis.lines')} className="-mx-1 h-24 finger:h-33">
            {[...lines.slice(0, BEST_LINES.lines).entries()].map(([rank, { score, line }]) => (
              <li key={rank}>
                <button
                  type="button"
                  disabled={!line[0]}
                  onClick={() => line[0] && onMove(line[0])}
                  className="block h-8 finger:h-11 w-full truncate rounded-md px-1 text-left text-muted text-sm enabled:hover:bg-sunken"
                >
                  <strong className="inline-block min-w-13 text-ink tabular-nums">{scoreText(fen, score)}</strong>{' '}
                  {line.length === 0 && lines.length > 1 ? t('actions.claim') : numbered(line).join(' ')}
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
