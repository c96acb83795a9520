import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { SimplePuzzleView } from '../simple/contract';
import type { BoardModule, BoardProps } from './board';
import { BoardBox } from './board-box';
import { Stage, useText } from './club';
import type { PuzzleScreenProps, PuzzleUi } from './contract';

type Props = { id: string; board: BoardModule; view: SimplePuzzleView };

/** A simple game's board serves for its puzzles as it is. */
export function puzzleUiOf(board: BoardModule, id: string): PuzzleUi<SimplePuzzleView> {
  return {
    Screen: (props) => <PuzzleFrame {...props} id={id} board={board} />,
    Picture: ({ view }) => (
      <div
        inert
        style={{ display: 'grid', placeItems: 'center', containerType: 'size', width: '100%', aspectRatio: 1 }}
      >
        <PuzzleBoard id={id} board={board} view={view} canAct={false} act={async () => false} />
      </div>
    ),
  };
}

function PuzzleFrame({ aside, canAct, act, ...props }: Props & PuzzleScreenProps<SimplePuzzleView>): ReactElement {
  const { id, board, view } = props;
  const t = useText(id);
  const nameOf = useSeatName(id);
  const colour = board.colours?.[view.seat];
  const side = (
    <p style={{ display: 'flex', alignItems: 'center', gap: '0.5em', fontWeight: 700 }}>
      {colour && <span style={{ width: '1.25em', aspectRatio: 1, borderRadius: '50%', background: colour }} />}
      {t('puzzles.side', { seat: nameOf(view.seat) })}
    </p>
  );
  return (
    <Stage aside={aside} panel={side} aspect={board.aspect}>
      <PuzzleBoard {...props} canAct={canAct} act={async (action) => (await act(action)) !== null} />
    </Stage>
  );
}

function PuzzleBoard({ id, board, view, canAct, act }: Props & Pick<BoardProps, 'canAct' | 'act'>): ReactElement {
  const t = useText(id);
  const nameOf = useSeatName(id);
  const { game, seats, legalActions, ...rest } = view;
  const names = Array.from({ length: seats }, (_, seat) => nameOf(seat));
  const props = { ...rest, view: game, canAct, legalActions: canAct ? legalActions : [], act, names, t };
  return <BoardBox board={board} {...props} />;
}

function useSeatName(id: string): (seat: number) => string {
  const t = useTranslations(`games.${id}`);
  return (seat) => (t.has(`seats.${seat}`) ? t(`seats.${seat}`) : t('puzzles.seat', { number: seat + 1 }));
}
