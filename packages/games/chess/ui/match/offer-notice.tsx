import { Button, toast } from '@ludoteca/ui';
import { playEffect } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useEffectEvent } from 'react';
import type { ChessEvent } from '../../rules';
import { GIFT_MS } from '../../rules/clock';
import { opponentOf, sideToMove } from '../../rules/sides';
import { SOUNDS } from '../sounds';
import type { ChessScreenProps } from './use-line';

/** An open offer, with its answers for the player who has to give one. */
export function OfferNotice({ match, mode, names, events, act, viewSeat }: ChessScreenProps): ReactElement | null {
  const t = useTranslations('games.chess.offers');
  const seatName = useTranslations('games.chess.seats');
  const offer = match.status === 'active' ? match.view.offer : null;

  const announce = useEffectEvent((event: ChessEvent) => {
    if (mode !== 'play' || !('by' in event) || match.ownSeats.includes(event.by)) return;
    const name = names[event.by] ?? '';
    if (event.type === 'offered') playEffect(SOUNDS.offer);
    if (event.type === 'declined') toast(t(`declined.${event.offer}`, { name }));
    if (event.type === 'time-given') toast(t('timeGiven', { name, seconds: GIFT_MS / 1000 }));
  });
  useEffect(() => {
    for (const event of events) announce(event);
  }, [events]);

  // On a shared device the screen follows the turn, but the answer is the other seat's.
  const isShared = mode === 'play' && match.ownSeats.length > 1;
  const answerer = offer?.by === sideToMove(match.view.fen) ? opponentOf(offer.by) : null;
  const handOver = useEffectEvent(viewSeat);
  useEffect(() => {
    if (!isShared || answerer === null) return;
    handOver(answerer);
    return () => handOver(null);
  }, [isShared, answerer]);

  if (!offer) return null;
  const isOwn = mode === 'play' && offer.by === match.seat;
  const asks = mode === 'play' && !isOwn;
  return (
    <div
      role="status"
      data-asks={asks || undefined}
      className="peer animate-rise items-center gap-2 rounded-xl bg-lamp/15 text-center font-bold text-sm ring-1 ring-lamp ring-inset max-lg:flex max-lg:pl-2 max-lg:leading-tight lg:p-2"
    >
      <p className="wrap-anywhere flex-1 max-lg:py-1">
        {t(`${isOwn ? 'sent' : 'received'}.${offer.kind}`, {
          name: isShared ? seatName(`${offer.by}`) : (names[offer.by] ?? ''),
        })}
      </p>
      {asks && (
        <div className="grid grid-cols-2 gap-1 lg:mt-2 lg:gap-1.5">
          <Button size="sm" onClick={() => act({ type: 'accept', offer: offer.kind })}>
            {t('accept')}
          </Button>
          <Button size="sm" variant="secondary" onClick={() => act({ type: 'decline', offer: offer.kind })}>
            {t('decline')}
          </Button>
        </div>
      )}
    </div>
  );
}
