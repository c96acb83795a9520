import { Switch, useErrorText } from '@ludoteca/ui';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useRef } from 'react';
import type { Evaluation } from '../../bots/evaluation';
import { writtenMoves } from '../../pgn/history';
import { moveNumberAt, plyOf, useMoveText } from '../board/move-text';
import { scoreText, whiteAdvantage } from './scores';
import { useEvaluate } from './use-evaluate';

/** One request is out at a time, and a position that was stepped past while it waited is never asked about. */
export function useEvaluation(fen: string, enabled: boolean): UseQueryResult<Evaluation | undefined> {
  const evaluate = useEvaluate();
  const previous = useRef<Promise<unknown>>(Promise.resolve());
  return useQuery({
    queryKey: ['chess-evaluation', fen],
    enabled,
    staleTime: Number.POSITIVE_INFINITY,
    meta: { impersonal: true },
    async queryFn({ signal }) {
      const answer = previous.current.then(() => (signal.aborted ? [] : evaluate([fen])));
      previous.current = answer.catch(() => undefined);
      return (await answer)[0];
    },
  });
}

interface EnginePanelProps {
  fen: string;
  enabled: boolean;
  evaluation: UseQueryResult<Evaluation | undefined>;
  onEnable(enabled: boolean): void;
}

export function EnginePanel({ fen, enabled, evaluation: { data, error }, onEnable }: EnginePanelProps): ReactElement {
  const t = useTranslations('games.chess.analysis');
  const errorText = useErrorText('chess');
  const text = useMoveText();
  const advantage = useRef(0);
  if (data) advantage.current = whiteAdvantage(fen, data.score);
  const line = writtenMoves(fen, data?.line ?? []).map(({ san }, index) => {
    const ply = plyOf(fen) + index;
    return `${index === 0 || ply % 2 === 0 ? moveNumberAt(ply) : ''}${text.written(san)}`;
  });
  const status = data
    ? t('depth', { engine: data.engine, depth: data.depth })
    : error
      ? errorText(error)
      : t('thinking');
  return (
    <div className="grid gap-2 border-b px-3 py-2">
      <Switch label={t('engine')} hint={enabled && status} checked={enabled} onCheckedChange={onEnable} />
      {enabled && (
        <>
          <div aria-hidden className="h-2.5 overflow-hidden rounded-full bg-[#33261c] ring-1 ring-edge">
            <div
              className="h-full bg-cream transition-[width] duration-500"
              style={{ width: `${50 + 50 * advantage.current}%` }}
            />
          </div>
          <output className="block h-6 truncate text-muted text-sm">
            <strong className="mr-2 text-base text-ink tabular-nums">{data && scoreText(fen, data.score)}</strong>
            {line.join(' ')}
          </output>
        </>
      )}
    </div>
  );
}
