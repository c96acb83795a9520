import type { Match } from '@ludoteca/protocol';
import { toast, useAction, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import type { PgnGame } from '../../pgn/read';
import type { ChessView } from '../../rules';
import { type Side, sideOf } from '../../rules/sides';
import { pgnOfMatch } from '../match-pgn';

/** Opens the match that the address names, once: after that, a reload keeps the player's own changes. */
export function useLinkedMatch(onOpen: (game: PgnGame, side: Side) => Promise<void>): void {
  const t = useTranslations('games.chess');
  const client = useClient();
  // The board can change while the match is fetched.
  const open = useRef(onOpen);
  useEffect(() => {
    open.current = onOpen;
  });
  const { mutate } = useAction(async (id: string) => {
    const match = (await client.matches.get({ id })) as Match<ChessView>;
    if (match.game !== 'chess') return toast(t('analysis.notChess'), 'warning');
    if (match.status === 'active') return toast(t('analysis.live'), 'warning');
    const names = match.seats.map(({ name, bot }) => (bot ? t(`bots.${bot}`) : name));
    await open.current(pgnOfMatch(match, names), sideOf(match.ownSeats[0] ?? 0));
    history.replaceState(null, '', location.pathname);
  });
  useEffect(() => {
    const id = new URLSearchParams(location.search).get('match');
    if (id) mutate(id);
  }, [mutate]);
}
