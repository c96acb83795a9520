import type { TurnUi } from '@ludoteca/ui/game';
import type { Action, Event, View } from '../rules/rules';
import { Screen } from './screen';
import { About, Rules } from './texts';

export default { kind: 'turn', Screen, Rules, About } satisfies TurnUi<View, Action, Event>;
