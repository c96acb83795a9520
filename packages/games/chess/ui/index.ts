import type { TurnUi } from '@ludoteca/ui/game';
import { lazy } from 'react';
import type { ChessAction, ChessEvent, ChessView } from '../rules';
import { About } from './guide/about';
import { OptionsPreview } from './guide/options-preview';
import { Rules } from './guide/rules';
import { Picture } from './match/picture';
import { Screen } from './match/screen';

export default {
  kind: 'turn',
  Screen,
  Picture,
  Rules,
  About,
  pages: { analysis: lazy(() => import('./analysis/page')) },
  OptionsPreview,
  ReplayTools: lazy(() => import('./replay-tools')),
} satisfies TurnUi<ChessView, ChessAction, ChessEvent>;
