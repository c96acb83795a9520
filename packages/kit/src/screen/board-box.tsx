import type { ReactElement } from 'react';
import type { BoardModule, BoardProps } from './board';

/** An author's board, in the largest box of its shape that fits its size container. */
export function BoardBox({ board, ...props }: BoardProps & { board: BoardModule }): ReactElement {
  const { default: Board, aspect = 1 } = board;
  const width = `min(100cqw, 100cqh * ${aspect})`;
  return (
    <div style={{ display: 'grid', gridTemplate: '100% / 100%', containerType: 'size', width, aspectRatio: aspect }}>
      <Board {...props} />
    </div>
  );
}
