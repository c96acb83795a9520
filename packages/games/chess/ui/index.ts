import type { PuzzleUi, TurnUi } from '@ludoteca/ui/game';
import { lazy } from 'react';
import type { PuzzleAction, PuzzleView } from '../puzzles/rules';
import type { ChessAction, ChessEvent, ChessView } from '../rules';
import { About } from './guide/about';
import { OptionsPreview } from './guide/options-preview';
import { Rules } from './guide/rules';
import { Picture } from './match/picture';
import { Screen } from './match/screen';
import { PuzzlePicture } from './puzzle/picture';
import { PuzzleScreen } from './puzzle/screen';

export default {
  kind: 'turn',
  Screen,
  Picture,
  Rules,
  About,
  pages: { analysis: lazy(() => import('./analysis/page')) },
  puzzle: { Screen: PuzzleScreen, Picture: PuzzlePicture },
  reviewPage: 'analysis',
  OptionsPreview,
  ReplayTools: lazy(() => import('./replay-tools')),
} satisfies TurnUi<ChessView, ChessAction, ChessEvent, PuzzleUi<PuzzleView, PuzzleAction>>;
