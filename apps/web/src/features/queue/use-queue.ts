'use client';

import { Problem } from '@ludoteca/client';
import { useAction, useClient, useEnsureUser } from '@ludoteca/ui';
import { useRouter } from 'next/navigation';
import { useLobbyState } from '../lobby/use-lobby';

/** Set from the click on, since a new guest may be matched before their socket has opened. */
export const queueIntent = { joined: false };

export interface Queue {
  /** Makes a guest if nobody is signed in. The waiting dialog then opens by itself, and leads to the match. */
  join(game: string, mode: string): void;
  isJoining(game: string, mode: string): boolean;
  /** How many people are in a queue. */
  waiting(game: string, mode: string): number;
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
      if (place?.status === 'matched') router.push(`/matches/${place.matchId}`);
      throw error;
    }
  });
  return {
    join: (game, mode) => joining.mutate({ game, mode }),
    isJoining: (game, mode) => joining.isPending && joining.variables.game === game && joining.variables.mode === mode,
    waiting: (game, mode) => summary?.queues.find((queue) => queue.game === game && queue.mode === mode)?.waiting ?? 0,
    online: summary?.online ?? null,
  };
}
