import type { ReactElement } from 'react';
import { Diagram } from '../guide/diagram';
import type { ChessScreenProps } from './use-line';

export function Picture({ match }: Pick<ChessScreenProps, 'match'>): ReactElement {
  return (
    <div className="w-full">
      <Diagram fen={match.view.fen} label={match.view.fen} flipped={match.seat === 1} />
    </div>
  );
}
