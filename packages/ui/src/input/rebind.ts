import type { Bindings } from '../settings/settings';

const isPad = (key: string): boolean => key.startsWith('Pad');
const arrows: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** Gives `key` to one control alone, in place of what that control had on the same kind of device. */
export function rebind(bindings: Bindings, control: string, key: string): Bindings {
  return Object.fromEntries(
    Object.entries(bindings).map(([name, keys]) => [
      name,
      name === control ? [key, ...keys.filter((old) => isPad(old) !== isPad(key))] : keys.filter((old) => old !== key),
    ]),
  );
}

export function keyName(key: string): string {
  if (isPad(key)) return key.replace(/^Pad(\d+):(.)[a-z]+/, (_, pad, kind) => `P${Number(pad) + 1}·${kind}`);
  return arrows[key] ?? key.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
}
