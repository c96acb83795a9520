'use client';

import type { SettingsChange } from '@ludoteca/protocol';
import { useCallback, useMemo, useState } from 'react';
import { useStore } from '../store';
import type { Bindings, Settings } from './settings';
import { settingsStore, updateSettings } from './settings-store';

export function useSettings(): { settings: Settings; update: (change: SettingsChange) => void } {
  return { settings: useStore(settingsStore), update: updateSettings };
}

/** A game's own preferences, over its defaults. */
export function useGameSettings<Bag extends object>(
  game: string,
  defaults: Bag,
): [Bag, (change: Partial<Bag>) => void] {
  const [initial] = useState(defaults);
  const saved = useStore(settingsStore).games[game];
  const update = useCallback((change: Partial<Bag>) => updateSettings({ games: { [game]: change } }), [game]);
  return [useMemo(() => ({ ...initial, ...saved }), [initial, saved]), update];
}

/** A game's controls as the player has mapped them. Saving `{}` goes back to the defaults, which must be a constant. */
export function useBindings<Control extends string>(
  game: string,
  defaults: Bindings<Control>,
): [Bindings<Control>, (changed: Bindings) => void] {
  const saved = useStore(settingsStore).controls[game];
  const bindings = useMemo(() => ({ ...defaults, ...saved }), [defaults, saved]);
  const save = useCallback(
    (next: Bindings) => {
      const changed = Object.entries<string[]>(bindings)
        .filter(([control, keys]) => next[control]?.join() !== keys.join())
        .map(([control]) => [control, next[control] ?? null]);
      updateSettings({ controls: { [game]: Object.fromEntries(changed) } });
    },
    [game, bindings],
  );
  return [bindings, save];
}
