import type { RealtimeUi } from '@ludoteca/ui/game';
import type { RaceAssets, RaceState } from '../rules/state';
import { Entrance } from './pages/entrance';
import { Monturiol } from './pages/monturiol';
import { About, Rules } from './pages/rules';
import { Screen } from './race/screen';
import { OptionsPreview } from './solo/course-card';
import { Expeditions } from './solo/expeditions';
import { Trials } from './solo/trials';
import { Workshop } from './workshop/workshop';

export default {
  kind: 'realtime',
  Screen,
  Rules,
  About,
  hasBegun: ({ phase }) => phase !== 'briefing',
  Entrance,
  OptionsPreview,
  pages: { workshop: Workshop, trials: Trials, expeditions: Expeditions, monturiol: Monturiol },
} satisfies RealtimeUi<RaceState, RaceAssets>;
