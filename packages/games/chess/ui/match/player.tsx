import { IconButton, PlayerPlate, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { AlarmClockPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useMemo } from 'react';
import { GIFT_MS } from '../../rules/clock';
import { positionOf } from '../../rules/fen';
import { colourOf, type Side, sideToMove } from '../../rules/sides';
import { Material } from './material';
import { PlayerClock } from './player-clock';
import type { ChessScreenProps } from './use-line';

interface PlayerProps extends ChessScreenProps {
  side: Side;
  /** The position that the board shows. */
  fen: string;
  isSending: boolean;
}

export function Player(props: PlayerProps): ReactElement {
  const { match, mode, names, now, act, side, fen, isSending } = props;
  const { clock, can } = match.view;
  const t = useTranslations('games.chess');
  const { board } = useMemo(() => positionOf(fen), [fen]);
  const isActive = match.status === 'active';
  const isOwn = match.ownSeats.includes(side);
  const rating = useRating(props);
  return (
    <PlayerPlate
      name={match.ownSeats.length > 1 ? t(`seats.${side}`) : (names[side] ?? '')}
      rating={rating}
      bot={Boolean(match.seats[side]?.bot)}
      active={isActive && sideToMove(match.view.fen) === side}
      away={match.away.some(({ seat }) => seat === side)}
      detail={<Material board={board} colour={colourOf(side)} named={match.ownSeats.length <= 1} />}
    >
      {mode === 'play' && isActive && can.giveTime && !isOwn && !match.seats[side]?.bot && (
        <IconButton
          size="sm"
          label={t('actions.giveTime', { seconds: GIFT_MS / 1000 })}
          icon={<AlarmClockPlus />}
          className="-mx-2 in-match:-mx-1 text-muted"
          onClick={() => act({ type: 'give-time' })}
        />
      )}
      {clock && (
        <PlayerClock
          clock={clock}
          side={side}
          live={isActive && mode !== 'replay' && !isSending}
          isOwn={isOwn}
          now={now}
        />
      )}
    </PlayerPlate>
  );
}

/** The rating at stake. Once the match is over, its result shows the new one instead. */
function useRating({
  match: { id, rated, mode, seats, status },
  mode: screenMode,
  side,
}: PlayerProps): number | undefined {
  const client = useClient();
  const name = seats[side]?.name ?? '';
  const isAtStake = rated && status === 'active' && screenMode !== 'replay';
  const { data } = useQuery({
    queryKey: ['chess-rating', id, side],
    queryFn: () => client.stats.ofUser({ name }),
    enabled: isAtStake,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return isAtStake ? data?.games.chess?.ratings.find((rating) => rating.mode === mode)?.rating : undefined;
}
