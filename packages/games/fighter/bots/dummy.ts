import type { Pilot } from '@ludoteca/engine';
import { type Assets, packOf } from '../rules/assets';
import { isBlocking } from '../rules/conditions';
import { byFacing, inputFor } from '../rules/pad';
import { type Fight, ruleOf } from '../rules/state';

export const STANCES = ['stand', 'crouch', 'jump', 'block'] as const;
export type Stance = (typeof STANCES)[number];

/** The training partner in the second seat. When it blocks, it picks the right height and does not give ground. */
export function dummy(stanceNow: () => Stance, assets: Pick<Assets, 'roster'>): Pilot<Fight> {
  return {
    input({ fighters: [player, self] }) {
      const stance = stanceNow();
      if (stance !== 'block') return inputFor({ stand: 5, crouch: 2, jump: 8 }[stance]);
      const pack = packOf(player, assets);
      const { frames, hits } = ruleOf(player, pack);
      const coming = frames.find(({ hit, start, ticks }) => hit.length > 0 && player.time < start + ticks);
      const shot = player.projectiles[0] && pack.projectiles.get(player.projectiles[0].name)?.hit;
      const hit = coming ? hits[Math.min(coming.strike, hits.length - 1)] : shot;
      const casting = frames.some(({ action }) => action?.spawn || action?.script);
      if (!hit && !casting && !isBlocking(self)) return 0;
      return inputFor(byFacing(hit?.guard === 'high' ? 4 : 1, -self.side));
    },
  };
}
