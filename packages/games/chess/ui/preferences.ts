import { useGameSettings } from '@ludoteca/ui';

export const BOARD_THEMES = ['walnut', 'felt', 'slate'] as const;

const SWITCH_DEFAULTS = {
  targets: true,
  coordinates: true,
  premoves: true,
  autoQueen: false,
  autoClaim: true,
  confirm: true,
  turnBoard: false,
};
export const SWITCHES = Object.keys(SWITCH_DEFAULTS) as (keyof typeof SWITCH_DEFAULTS)[];

export type Preferences = typeof SWITCH_DEFAULTS & { theme: (typeof BOARD_THEMES)[number] };

export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  return useGameSettings<Preferences>('chess', { ...SWITCH_DEFAULTS, theme: 'walnut' });
}
