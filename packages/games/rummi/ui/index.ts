import type { PuzzleUi, TurnUi } from '@ludoteca/ui/game';
import { lazy } from 'react';
import type { PuzzleAction, PuzzleView } from '../puzzles/rules';
import type { RummiAction, RummiEvent, RummiView } from '../rules';
import { LocalPage } from './local/local-page';
import { useSeatNames } from './local/use-roster';
import { About } from './pages/about';
import { Rules } from './pages/rules';
import { Picture } from './play/picture';
import { Screen } from './play/screen';
import { useEventText } from './play/use-event-text';
import { PuzzlePicture, PuzzleScreen } from './puzzle/screen';

export default {
  kind: 'turn',
  Screen,
  Picture,
  useEventText,
  Rules,
  About,
  puzzle: { Screen: PuzzleScreen, Picture: PuzzlePicture },
  pages: { local: LocalPage, review: lazy(() => import('./review/page')) },
  reviewPage: 'review',
  useSeatNames,
} satisfies TurnUi<RummiView, RummiAction, RummiEvent, PuzzleUi<PuzzleView, PuzzleAction>>;
