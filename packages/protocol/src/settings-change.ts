import type { SettingsChange } from './me';

type ByGame<Value> = Record<string, Record<string, Value>>;

function overlaid<Value>(under: ByGame<Value> = {}, over: ByGame<Value> = {}): ByGame<Value> {
  const changed = Object.entries(over).map(([game, values]) => [game, { ...under[game], ...values }]);
  return { ...under, ...Object.fromEntries(changed) };
}

/** Lays a change over settings, or over an earlier change. It has a file to itself so that pages need not load zod. */
export function mergeSettings(earlier: SettingsChange, later: SettingsChange): SettingsChange {
  return {
    ...earlier,
    ...later,
    controls: overlaid(earlier.controls, later.controls),
    games: overlaid(earlier.games, later.games),
  };
}
