import { useMusic } from '@ludoteca/ui/game';
import { useEffect, useEffectEvent } from 'react';
import type { RummiEvent } from '../../rules';
import { sounds } from '../sound/effects';
import { TUNE } from '../sound/tune';
import { isMyTurn, type ScreenProps } from './props';

export function useMatchSounds(props: ScreenProps): void {
  const { match, events } = props;
  useMusic(match.status === 'active' && !match.paused ? TUNE : null);

  const sound = useEffectEvent((event: RummiEvent) => {
    if (event.type === 'dealt') sounds.shuffle();
    else if (event.type === 'drew') (event.penalty ? sounds.penalty : sounds.draw)();
    else if (event.type === 'played') event.opening ? sounds.opening() : sounds.lay(event.laid.length);
    else if (match.ownSeats.length === 0 || match.ownSeats.includes(event.winner)) sounds.won();
    else sounds.lost();
  });
  useEffect(() => {
    for (const event of events) sound(event);
  }, [events]);

  const isMine = isMyTurn(props);
  useEffect(() => {
    if (isMine) sounds.yourTurn();
  }, [isMine]);
}
