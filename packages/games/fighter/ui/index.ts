import type { RealtimeUi } from '@ludoteca/ui/game';
import { lazy } from 'react';
import type { Assets } from '../rules/assets';
import type { Fight } from '../rules/state';
import { About } from './about';
import { readPack } from './library';
import { Rules } from './rules';
import { Screen } from './screen';

export default {
  kind: 'realtime',
  Screen,
  Rules,
  About,
  readPack,
  hasBegun: ({ phase }) => phase !== 'fighters' && phase !== 'stage',
  pages: {
    arcade: lazy(() => import('./modes/arcade')),
    versus: lazy(() => import('./modes/versus')),
    tournament: lazy(() => import('./modes/tournament')),
    training: lazy(() => import('./modes/training')),
    preview: lazy(() => import('./preview/preview')),
  },
  adminPanels: { packs: lazy(() => import('./admin-packs')) },
} satisfies RealtimeUi<Fight, Assets>;
