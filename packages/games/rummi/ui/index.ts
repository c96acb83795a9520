import type { TurnUi } from '@ludoteca/ui/game';
import type { RummiAction, RummiEvent, RummiView } from '../rules';
import { LocalPage } from './local/local-page';
import { useSeatNames } from './local/use-roster';
import { About } from './pages/about';
import { Rules } from './pages/rules';
import { Picture } from './play/picture';
import { Screen } from './play/screen';
import { useEventText } from './play/use-event-text';

export default {
  kind: 'turn',
  Screen,
  Picture,
  useEventText,
  Rules,
  About,
  pages: { local: LocalPage },
  useSeatNames,
} satisfies TurnUi<RummiView, RummiAction, RummiEvent>;
