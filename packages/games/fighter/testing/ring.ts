import type { Input } from '@ludoteca/engine';
import { loadPack } from '../pack/load';
import { type LoadedPack, UNITS_PER_PIXEL } from '../pack/model';
import type { Button } from '../pack/schema/states';
import { rules } from '../rules';
import { type Assets, assetsFrom } from '../rules/assets';
import type { Options } from '../rules/options';
import { BUTTON_BITS, inputFor } from '../rules/pad';
import type { Fight, Fighter } from '../rules/state';
import { readBuiltIn } from '../server/built-in';
import { filesOf, manifestOf } from './packs';

export const BUILT_IN = await Promise.all((await readBuiltIn()).map(loadPack));
export const FIGHTERS = BUILT_IN.filter(({ kind }) => kind === 'fighter').map(({ id }) => id);
/** Has only what is inherited, so that tests of the rules do not hang on the roster's balance. */
const PLAIN = await loadPack(filesOf({ 'pack.json': manifestOf({ id: 'plain' }) }));

/** Reads a pad's ticks, such as `2 3 6+HP 5*10`: number-pad directions as seen on the screen, buttons and repeats. */
export function ticksOf(script: string): Input[] {
  return script
    .split(' ')
    .filter(Boolean)
    .flatMap((token) => {
      const [held = '', count = '1'] = token.split('*');
      const [direction, ...buttons] = held.split('+');
      const input = buttons.reduce((bits, button) => bits | BUTTON_BITS[button as Button], inputFor(Number(direction)));
      return Array<Input>(Number(count)).fill(input);
    });
}

interface Plan extends Partial<Options> {
  /** Where the two stand, in pixels from the middle. */
  at?: readonly [number, number];
  packs?: readonly LoadedPack[];
}

/** A round that has just begun. */
export class Ring {
  readonly assets: Assets;
  readonly fight: Fight;

  constructor({ at = [-50, 50], packs = [], ...options }: Plan = {}) {
    const parsed = rules.options.parse({ fighters: ['plain', 'plain'], stage: 'gym', ...options });
    this.assets = assetsFrom([...BUILT_IN, PLAIN, ...packs], parsed);
    const seats = [{ bot: null }, { bot: null }];
    this.fight = rules.setUp({ options: parsed, seats, rated: false, sharedDevice: false, packs: [] }, this.assets, 1);
    this.until(() => this.fight.phase === 'fight');
    [this.left.x, this.right.x] = [at[0] * UNITS_PER_PIXEL, at[1] * UNITS_PER_PIXEL];
  }

  get left(): Fighter {
    return this.fight.fighters[0];
  }

  get right(): Fighter {
    return this.fight.fighters[1];
  }

  step(inputs: readonly Input[]): void {
    rules.step(this.fight, inputs, this.assets);
  }

  /** Plays both scripts to the end of the longer. The shorter holds its last input. */
  play(left: string, right = '5'): this {
    const scripts = [ticksOf(left), ticksOf(right)];
    for (let tick = 0; tick < Math.max(...scripts.map(({ length }) => length)); tick++) {
      this.step(scripts.map((script) => script[tick] ?? script.at(-1) ?? 0));
    }
    return this;
  }

  /** Holds an input each until something is so, and gives the ticks that it took. */
  until(isSo: () => boolean, left = '5', right = '5'): number {
    const inputs = [...ticksOf(left), ...ticksOf(right)];
    for (let ticks = 0; ticks < 60_000; ticks++) {
      if (isSo()) return ticks;
      this.step(inputs);
    }
    throw new Error(`This never came to be: ${isSo}`);
  }
}
