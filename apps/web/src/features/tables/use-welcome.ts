'use client';

import type { Table } from '@ludoteca/protocol';
import { useIgnored } from '../friends/relations';
import { useTopic } from '../lobby/use-lobby';

/** Whether the viewer has blocked someone at the table, and so cannot sit there. */
function useHasBlockedAt({ host, seats }: Table): boolean {
  const people = [host.id, ...seats.flatMap((seat) => (seat.type === 'user' ? seat.player.id : []))];
  return useIgnored().data?.some(({ level, player }) => level === 'blocked' && people.includes(player.id)) ?? false;
}

/** The code of the refusal that sitting down would meet. */
export function useSittingRefusal(table: Table): 'removed' | 'blocked' | null {
  const isRemoved = useTopic('removals').items?.some(({ id }) => id === table.id);
  const hasBlocked = useHasBlockedAt(table);
  return isRemoved ? 'removed' : hasBlocked ? 'blocked' : null;
}
