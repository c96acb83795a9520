'use client';

import { useCallback, useMemo, useState } from 'react';
import { useStore } from '../store';
import type { Bindings, Settings } from './settings';
import { settingsStore, updateSettings } from './settings-store';

export function useSettings(): { settings: Settings; update: (change: Partial<Settings>) => void } {
  return { settings: useStore(settingsStore), update: updateSettings };
}

/** A game's own preferences, over its defaults. */
export function useGameSettings<Bag extends object>(
  game: string,
  defaults: Bag,
): [Bag, (change: Partial<Bag>) => void] {
  const [initial] = useState(defaults);
  const saved = useStore(settingsStore).games[game];
  const update = useCallback(
    (change: Partial<Bag>) => {
      const { games } = settingsStore.get();
      updateSettings({ games: { ...games, [game]: { ...games[game], ...change } } });
    },
    [game],
  );
  return [useMemo(() => ({ ...initial, ...saved }), [initial, saved]), update];
}

/** A game's controls as the player has mapped them. Saving `{}` goes back to the defaults, which must be a constant. */
export function useBindings<Control extends string>(
  game: string,
  defaults: Bindings<Control>,
): [Bindings<Control>, (changed: Bindings) => void] {
  const saved = useStore(settingsStore).controls[game];
  const save = useCallback(
    (changed: Bindings) => updateSettings({ controls: { ...settingsStore.get().controls, [game]: changed } }),
    [game],
  );
  return [useMemo(() => ({ ...defaults, ...saved }), [defaults, saved]), save];
}
