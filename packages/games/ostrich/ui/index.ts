import type { TurnUi } from '@ludoteca/ui/game';
import type { OstrichAction, OstrichEvent, OstrichView } from '../rules';
import { Picture } from './board/picture';
import { TrackPreview } from './board/track-preview';
import { About } from './pages/about';
import { Rules } from './pages/rules';
import { useEventText } from './panel/deeds';
import { useSeatNames } from './panel/seat-names';
import { Screen } from './screen';

export default {
  kind: 'turn',
  Screen,
  Picture,
  useEventText,
  Rules,
  About,
  OptionsPreview: TrackPreview,
  useSeatNames,
} satisfies TurnUi<OstrichView, OstrichAction, OstrichEvent>;
