import type { TurnScreenProps } from '@ludoteca/ui/game';
import type { RummiAction, RummiEvent, RummiView } from '../../rules';

export type ScreenProps = TurnScreenProps<RummiView, RummiAction, RummiEvent>;

/** Whether the viewer holds a seat in a match that is still going. */
export function isSeated({ mode, match }: ScreenProps): boolean {
  return mode === 'play' && match.status === 'active' && match.seat !== null && !match.standIns[match.seat];
}

export function sharesDevice({ mode, match }: ScreenProps): boolean {
  return mode === 'play' && match.ownSeats.length > 1;
}

export function isMyTurn(props: ScreenProps): boolean {
  const { view, seat, paused } = props.match;
  return isSeated(props) && !paused && view.phase === 'turn' && view.toPlay === seat;
}
