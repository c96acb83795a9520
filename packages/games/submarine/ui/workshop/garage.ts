import type { Shop } from '@ludoteca/protocol';
import { type SaveSlot, toast, useClient, useEditSave, useErrorText, useMe, useSave } from '@ludoteca/ui';
import { type UseQueryResult, useMutation, useMutationState, useQuery } from '@tanstack/react-query';
import { type Levels, levelsOf, type Model } from '../../rules/craft';
import { type Garage, type Paint, paintOf, readGarage } from '../../rules/loadout';
import { GAME } from '../text';

const SLOT: SaveSlot<Garage | null> = { game: GAME, slot: 'loadout', read: readGarage };
const GARAGE_KEY = [GAME, 'garage'];
export const SHOP_KEY = [GAME, 'shop'];

/** Picks a submarine, and perhaps paints some of it. */
export interface GarageChange {
  model: Model;
  paint?: Partial<Paint>;
}

function changed(before: Garage | null, { model, paint }: GarageChange): Garage {
  const garage: Garage = { version: 1, paints: {}, ...before, model };
  return paint ? { ...garage, paints: { ...garage.paints, [model]: { ...paintOf(garage, model), ...paint } } } : garage;
}

export interface GarageState {
  query: UseQueryResult<Garage | null>;
  /** What is stored, with the changes on their way there. Null until the player has picked a submarine. */
  garage: Garage | null;
  saving: boolean;
  change(change: GarageChange): void;
}

export function useGarage(): GarageState {
  const errorText = useErrorText(GAME);
  const query = useSave(SLOT);
  const editSave = useEditSave();
  const { mutate } = useMutation({
    mutationKey: GARAGE_KEY,
    mutationFn: (change: GarageChange) => editSave(SLOT, (latest) => changed(latest, change)),
    onError: (error) => toast(errorText(error), 'danger'),
  });
  const pending = useMutationState({
    filters: { mutationKey: GARAGE_KEY, status: 'pending' },
    select: ({ state }) => state.variables as GarageChange,
  });
  return { query, garage: pending.reduce(changed, query.data ?? null), saving: pending.length > 0, change: mutate };
}

export function useShop(): UseQueryResult<Shop> {
  const [client, me] = [useClient(), useMe()];
  // A race's points arrive a moment after its result.
  return useQuery({
    queryKey: SHOP_KEY,
    enabled: !!me,
    queryFn: () => client.shop.get({ game: GAME }),
    refetchInterval: 5000,
  });
}

export function ownedLevels(shop: Shop | undefined, model: Model): Levels {
  return levelsOf(Object.fromEntries(shop?.goods.map(({ id, level }) => [id, level]) ?? []), model);
}
