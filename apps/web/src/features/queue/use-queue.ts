'use client';

import { Problem } from '@ludoteca/client';
import type { LobbySummary } from '@ludoteca/protocol';
import { useAction, useClient, useEnsureUser } from '@ludoteca/ui';
import { useRouter } from 'next/navigation';
import { DAILY } from '../games/game-text';
import { useLobbyState } from '../lobby/use-lobby';

/** Set from the click on, since a new guest may be matched before their socket has opened. */
export const queueIntent = { joined: false };

type QueueSize = LobbySummary['queues'][number];

export function peopleIn(queue: QueueSize | undefined): number {
  return queue ? queue.waiting - (queue.botAccounts ?? 0) : 0;
}

export interface Queue {
  /**
   * Makes a guest if nobody is signed in. The waiting dialog then opens by itself, and leads to the match.
   * A queue over days asks for its pace first.
   */
  join(game: string, mode: string): void;
  isJoining(game: string, mode: string): boolean;
  /** How many people are in a queue, leaving out programs. */
  waiting(game: string, mode: string): number;
  programs(game: string, mode: string): number;
  /** Null until it is known. */
  online: number | null;
}

export function useQueue(): Queue {
  const client = useClient();
  const ensureUser = useEnsureUser();
  const router = useRouter();
  const { summary } = useLobbyState();
  const joining = useAction(async (queue: { game: string; mode: string }) => {
    await ensureUser();
    queueIntent.joined = true;
    try {
      await client.queue.join(queue);
    } catch (error) {
      queueIntent.joined = false;
      const place = error instanceof Problem && error.code === 'already-playing' ? await client.queue.status() : null;
      if (place?.status === 'matched' && !place.elsewhere) router.push(`/matches/${place.matchId}`);
      throw error;
    }
  });
  const sizeOf = (game: string, mode: string): QueueSize | undefined =>
    summary?.queues.find((queue) => queue.game === game && queue.mode === mode);
  return {
    join: (game, mode) =>
      mode === DAILY ? router.push(`/games/${game}?queue=${DAILY}`, { scroll: false }) : joining.mutate({ game, mode }),
    isJoining: (game, mode) => joining.isPending && joining.variables.game === game && joining.variables.mode === mode,
    waiting: (game, mode) => peopleIn(sizeOf(game, mode)),
    programs: (game, mode) => sizeOf(game, mode)?.botAccounts ?? 0,
    online: summary?.online ?? null,
  };
}
