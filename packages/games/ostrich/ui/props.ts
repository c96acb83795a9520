import type { TurnScreenProps } from '@ludoteca/ui/game';
import type { OstrichAction, OstrichEvent, OstrichView } from '../rules';

export type ScreenProps = TurnScreenProps<OstrichView, OstrichAction, OstrichEvent>;
