'use client';

import type { Match, Pairing, Tournament } from '@ludoteca/protocol';
import { Loading, TimeHeld, useErrorText } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useSeatNames } from '../../games/seat-names';
import { WithGameUi } from '../../games/with-game-ui';
import { RealtimeScreen } from '../../match/realtime-screen';
import { type Live, useConnection } from '../../match/use-connection';
import { useHeld } from '../../match/use-held';
import { useOwnEntry } from '../entry';
import { liveMatchOf } from '../pairings';
import { useRoster } from '../roster';

const refuse = async (): Promise<boolean> => false;
const ignore = (): void => {};
const HANDS_OFF = { act: refuse, actUnasked: refuse, sendDraft: ignore, viewSeat: ignore };

/**
 * The live match of whoever stands highest, kept until it ends. Never the viewer's own: that would take their seat from
 * the device that they play on, and show the room what only they may see.
 */
export function useTopPairing(tournament: Tournament): Pairing | undefined {
  const own = useOwnEntry(tournament);
  const [kept, setKept] = useState<number>();
  const live = tournament.pairings.filter(
    (pairing) => liveMatchOf(pairing) && !(own && pairing.seeds.includes(own.seed)),
  );
  const leader = tournament.entrants.find(({ seed }) => live.some(({ seeds }) => seeds.includes(seed)));
  const leading = live.find(({ seeds }) => leader && seeds.includes(leader.seed));
  // A Swiss round's boards are in order already, and open one by one.
  const top = tournament.format === 'swiss' ? live[0] : (live.find(({ number }) => number === kept) ?? leading);
  if (top?.number !== kept) setKept(top?.number);
  return top;
}

export function TopBoard({ pairing }: { pairing: Pairing }): ReactElement {
  const t = useTranslations('tournaments');
  const { boardOf } = useRoster();
  const matchId = liveMatchOf(pairing);
  return (
    <section aria-label={t('topBoard')} className="flex shrink-0 flex-col lg:w-[22em]">
      <h2 className="text-[1.2em] text-lamp">{t('board', { number: boardOf(pairing) ?? 0 })}</h2>
      {matchId && <LiveBoard key={matchId} id={matchId} />}
    </section>
  );
}

function LiveBoard({ id }: { id: string }): ReactElement {
  const errorText = useErrorText();
  const live = useConnection(id);
  const match = live?.match;
  if (live?.problem) return <p>{errorText(live.problem)}</p>;
  if (!match) return <Loading className="m-auto" />;
  return (
    <WithGameUi game={match.game} rulesVersion={match.rulesVersion}>
      {(ui) => <Board live={live} match={match} ui={ui} />}
    </WithGameUi>
  );
}

function Board({
  live: { connection, events, drafts },
  match,
  ui,
}: {
  live: Live;
  match: Match;
  ui: GameUi;
}): ReactElement {
  const names = useSeatNames(match, ui);
  const [now] = useState(() => () => connection.now());
  const screen = { mode: 'watch', names, command: refuse, aside: null } as const;
  return (
    <TimeHeld value={useHeld(connection)}>
      <div
        inert
        data-board-only
        data-seq={match.seq}
        className="peer relative w-full overflow-hidden text-base text-ink"
      >
        {ui.kind === 'realtime' && <RealtimeScreen {...screen} ui={ui} match={match} connection={connection} />}
        {ui.kind === 'turn' && match.view !== null && (
          <ui.Screen {...screen} {...HANDS_OFF} now={now} match={match} events={events} drafts={drafts} />
        )}
      </div>
      <p className="wrap-anywhere pt-[0.5em] text-center font-bold text-[1.2em] peer-has-data-player:sr-only">
        {names.join(' – ')}
      </p>
    </TimeHeld>
  );
}
