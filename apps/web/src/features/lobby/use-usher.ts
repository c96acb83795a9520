'use client';

import type { LobbyConnection, LobbyState } from '@ludoteca/client';
import type { MatchNotice } from '@ludoteca/protocol';
import { playEffect, type SoundTone } from '@ludoteca/ui/game';
import { useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useCallback, useEffect, useState } from 'react';
import { queueIntent } from '../queue/use-queue';
import { trackLastUsedTab } from './last-used-tab';

const CHIME: SoundTone[] = [523, 659, 784].map((pitch, at) => ({ pitch, durationMs: 320, delayMs: at * 90 }));

export interface Usher {
  /** A match that has begun for another of the player's devices. */
  elsewhere: string | undefined;
  dismiss(): void;
}

/** Takes the player to each live match of theirs as it begins: on the device that asked, in the tab that they used last. */
export function useUsher(lobby: LobbyConnection): Usher {
  const router = useRouter();
  const queries = useQueryClient();
  const [elsewhere, setElsewhere] = useState<string>();
  useEffect(() => {
    const tab = trackLastUsedTab();
    const known = new Set<string>();
    let hasHadStatus = false;

    function usher({ matchId, elsewhere }: { matchId: string; elsewhere?: boolean }, isExpected: boolean): void {
      if (known.has(matchId)) return;
      known.add(matchId);
      if (!isExpected) return;
      queueIntent.joined = false;
      if (!tab.isThisOne()) return;
      playEffect(CHIME);
      setElsewhere(elsewhere ? matchId : undefined);
      if (elsewhere) return;
      // A table is done with, so going back from the match should not lead to it.
      router[location.pathname.startsWith('/tables/') ? 'replace' : 'push'](`/matches/${matchId}`);
    }

    // The notice of a match is missed if the socket is not open just then, but the queue's status is sent again.
    // Only a match in the very first status may be one that the player has chosen to walk away from.
    function follow({ queue }: LobbyState): void {
      if (queue?.status === 'matched') usher(queue, hasHadStatus || queueIntent.joined);
      if (queue) hasHadStatus = true;
    }

    function hear(notice: MatchNotice): void {
      if (!notice.overDays) usher(notice, true);
      for (const list of ['turns', 'unfinished']) void queries.invalidateQueries({ queryKey: [list] });
    }

    follow(lobby.state);
    const stops = [lobby.changed.listen(follow), lobby.matches.listen(hear), tab.stop];
    return () => {
      for (const stop of stops) stop();
    };
  }, [lobby, router, queries]);
  return { elsewhere, dismiss: useCallback(() => setElsewhere(undefined), []) };
}
