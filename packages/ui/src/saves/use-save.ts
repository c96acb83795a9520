'use client';

import { type QueryKey, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useClient } from '../club/client';
import { useEnsureUser, useMe } from '../club/me';
import { editSave, type SaveEdit, type SaveSlot } from './edit-save';

const keyOf = ({ game, slot }: SaveSlot<unknown>, userId?: string): QueryKey => ['save', game, slot, userId];

/** By slot, the last edit that this tab has begun. */
const queues = new Map<string, Promise<unknown>>();

/** What the player has in a save slot. Someone who is not signed in has an empty one. */
export function useSave<Data>(
  slot: SaveSlot<Data>,
  { enabled = true, gcTime = 300_000 }: { enabled?: boolean; gcTime?: number } = {},
): UseQueryResult<Data> {
  const client = useClient();
  const me = useMe();
  return useQuery<Data>({
    queryKey: keyOf(slot, me?.id),
    queryFn: async () =>
      slot.read(me ? (await client.saves.get({ game: slot.game, slot: slot.slot }))?.data : undefined),
    enabled: enabled && me !== undefined,
    gcTime,
    // A visitor's first edit makes them a guest, and their page must stay while that account's save loads.
    placeholderData: (previous, query) => (query?.queryKey.at(-1) === undefined ? previous : undefined),
  });
}

/**
 * The one way to write a save. Each edit is made, in order, to what is stored at that moment, so that two tabs or
 * devices never undo one another. Call it within `useAction`, which tells the player of a failure.
 */
export function useEditSave(): <Data>(slot: SaveSlot<Data>, edit: SaveEdit<Data>) => Promise<Data> {
  const client = useClient();
  const ensureUser = useEnsureUser();
  const queries = useQueryClient();
  return <Data>(slot: SaveSlot<Data>, edit: SaveEdit<Data>) => {
    async function write(): Promise<Data> {
      const queryKey = keyOf(slot, (await ensureUser()).id);
      const data = await editSave(client, slot, edit);
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, data);
      return data;
    }
    const name = `${slot.game}/${slot.slot}`;
    const written = (queues.get(name) ?? Promise.resolve()).then(write, write);
    queues.set(name, written);
    return written;
  };
}
