import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import type { WrittenMove } from '../../pgn/history';
import { MoveButton } from '../board/move-button';
import { useMoveText } from '../board/move-text';

interface MoveListProps {
  moves: readonly WrittenMove[];
  /** The half-move at which the match began: odd if Black moved first. */
  firstPly: number;
  /** How many moves the board shows. */
  shown: number;
  onShow?(count: number): void;
  children?: ReactNode;
}

export function MoveList({ moves, firstPly, shown, onShow, children }: MoveListProps): ReactElement {
  const t = useTranslations('games.chess.board');
  const text = useMoveText();
  const skipped = firstPly % 2;
  const rows = Array.from({ length: moves.length > 0 ? Math.ceil((moves.length + skipped) / 2) : 0 }, (_, row) => ({
    number: Math.floor(firstPly / 2) + row + 1,
    indices: [2 * row - skipped, 2 * row + 1 - skipped],
  }));
  return (
    <div
      data-move-list
      className="overflow-y-auto max-lg:flex max-lg:flex-col max-lg:justify-center-safe max-lg:*:shrink-0 lg:p-1"
    >
      <ol aria-label={t('moves')}>
        {rows.map(({ number, indices }) => (
          <li key={number} className="grid grid-cols-[2.5rem_1fr_1fr] items-center gap-1">
            <span className="text-center text-muted text-sm tabular-nums">{number}</span>
            {indices.map((index) => {
              const move = moves[index];
              if (!move)
                return (
                  <span key={index} className="px-2 text-muted">
                    {index < 0 && '…'}
                  </span>
                );
              return (
                <MoveButton
                  key={index}
                  current={shown === index + 1}
                  label={text.spoken(move.san)}
                  className="px-2 py-1 font-bold max-lg:h-11"
                  onClick={onShow && (() => onShow(index + 1))}
                >
                  {text.written(move.san)}
                </MoveButton>
              );
            })}
          </li>
        ))}
      </ol>
      {children}
    </div>
  );
}
