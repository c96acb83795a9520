import { Extras, type PuzzleScreenProps, Stage, useLayout } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { type WrittenMove, writtenMoves } from '../../pgn/history';
import type { PuzzleAction, PuzzleView } from '../../puzzles/rules';
import { colourOf, opponentOf, sideToMove } from '../../rules/sides';
import { arrowOf, Board } from '../board/board';
import { MoveInput } from '../board/move-input';
import { plyOf, useMoveText } from '../board/move-text';
import { PieceIcon } from '../board/piece-icon';
import { useMoveSound } from '../board/use-move-sound';
import { MoveList } from '../match/move-list';
import { PreferencesButton } from '../preferences-button';

type Props = PuzzleScreenProps<PuzzleView, PuzzleAction>;

/** How long the position stands before the opponent's first move is played on it. */
const OPENING_MS = 600;

export function PuzzleScreen(props: Props): ReactElement {
  const { view, canAct, verdict, aside } = props;
  const t = useTranslations('games.chess');
  const text = useMoveText();
  const isWide = useLayout() === 'wide';
  const { moves, isAtView, play } = useShownMoves(props);
  const last = moves.at(-1);
  const fen = last?.fen ?? view.startFen;
  const slip = verdict === 'wrong' ? last?.uci : undefined;
  const shapes = useMemo(() => (slip ? [arrowOf(slip, 'red')] : []), [slip]);

  const prompt = (
    <p className="flex min-h-9 items-center gap-2 px-1 font-bold lg:font-display lg:font-semibold lg:text-xl">
      <PieceIcon {...{ color: view.solver, role: 'king' }} className="size-8 rounded-lg bg-cream" />
      {t(`puzzles.solver.${view.solver}`)}
    </p>
  );
  const list = <MoveList moves={moves} firstPly={plyOf(view.startFen)} shown={moves.length} />;
  const tools = (
    <div className="grid grid-cols-[1fr_auto] items-start gap-2">
      <MoveInput fen={canAct ? view.fen : null} onMove={play} />
      <PreferencesButton />
    </div>
  );
  const controls = isWide ? (
    <div className="grid shrink-0 rounded-2xl border bg-surface *:data-move-list:h-36">
      {list}
      <div className="border-t p-2">{tools}</div>
    </div>
  ) : (
    <Extras>
      {list}
      {tools}
    </Extras>
  );

  return (
    <Stage aside={aside} panel={prompt} controls={controls}>
      <div className="w-[100cqmin]">
        <Board
          fen={fen}
          lastMove={last?.uci}
          orientation={view.solver}
          player={canAct && isAtView ? view.solver : undefined}
          shapes={shapes}
          onMove={play}
        />
        <p aria-live="polite" className="sr-only">
          {last && `${t(`colours.${colourOf(opponentOf(sideToMove(fen)))}`)}: ${text.spoken(last.san)}`}
        </p>
      </div>
    </Stage>
  );
}

interface ShownMoves {
  moves: readonly WrittenMove[];
  isAtView: boolean;
  play(uci: string): Promise<void>;
}

/** The view's moves, but none for a moment at the start, and one more while the solver's is on its way. */
function useShownMoves({ view, act }: Props): ShownMoves {
  const [hasOpened, setOpened] = useState(false);
  const [sent, setSent] = useState<{ uci: string; after: number } | null>(null);
  if (sent && sent.after !== view.moves.length) setSent(null);
  useEffect(() => {
    const timer = setTimeout(setOpened, OPENING_MS, true);
    return () => clearTimeout(timer);
  }, []);

  const isOpening = !hasOpened && !sent && view.moves.length === 1;
  const moves = writtenMoves(view.startFen, isOpening ? [] : [...view.moves, ...(sent ? [sent.uci] : [])]);
  useMoveSound(moves, moves.length);
  return {
    moves,
    isAtView: moves.length === view.moves.length,
    async play(uci) {
      if (sent) return;
      setSent({ uci, after: view.moves.length });
      if ((await act({ type: 'move', uci })) === null) setSent(null);
    },
  };
}
