import type { ReactElement } from 'react';
import type { PuzzleView } from '../../puzzles/rules';
import { Diagram } from '../guide/diagram';

export function PuzzlePicture({ view }: { view: PuzzleView }): ReactElement {
  return (
    <div className="w-full">
      <Diagram fen={view.fen} label={view.fen} flipped={view.solver === 'black'} />
    </div>
  );
}
