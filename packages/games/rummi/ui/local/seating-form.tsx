import type { Match } from '@ludoteca/protocol';
import { Button } from '@ludoteca/ui';
import { type ReactElement, useState } from 'react';
import { useText } from '../text';
import { lastCompany, PlayerPicker } from './player-picker';
import { labelSeats, type Roster } from './roster';
import { useRosterChange } from './use-roster';

/** Asks who is playing a shared-device match that was started without profiles, as "Play again" does. */
export function SeatingForm({ match, roster }: { match: Match; roster: Roster }): ReactElement {
  const t = useText();
  const change = useRosterChange();
  const seatCount = match.ownSeats.length;
  const [picked, setPicked] = useState(() => lastCompany(roster).slice(0, seatCount));
  const label = (ids: readonly number[]): void => {
    const seats = match.seats.map((_, seat) => ids[match.ownSeats.indexOf(seat)] ?? null);
    change.mutate((latest) => labelSeats(latest, match.id, seats));
  };
  return (
    <>
      <p className="text-muted">{t('local.pickExactly', { count: seatCount })}</p>
      <PlayerPicker roster={roster} picked={picked} most={seatCount} onChange={setPicked} />
      <div className="flex flex-wrap gap-2 *:grow">
        <Button variant="ghost" disabled={change.isPending} onClick={() => label([])}>
          {t('local.skip')}
        </Button>
        <Button disabled={picked.length < seatCount} loading={change.isPending} onClick={() => label(picked)}>
          {t('local.takeSeats')}
        </Button>
      </div>
    </>
  );
}
