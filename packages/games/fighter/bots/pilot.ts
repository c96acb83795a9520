import type { Input, Random, Seat } from '@ludoteca/engine';
import { type Assets, packOf } from '../rules/assets';
import { isAirborne } from '../rules/conditions';
import { byFacing, HP, inputFor, LP } from '../rules/pad';
import { type Fight, type Fighter, other, ruleOf } from '../rules/state';
import { hold, type Step } from './gestures';
import { type Glimpse, glimpse, Situation } from './situation';
import type { Skill } from './skills';
import { airAttack, antiAir, followUp, meetProjectile, neutral, punish } from './tactics';

/** Plays any fighter through the pad alone, knowing the opponent only as they were a moment ago. */
export class Pilot {
  private memory: Glimpse[] = [];
  private plan: Step[] = [];
  /** Whether it has noticed what the opponent is now doing. Rolled afresh when that changes. */
  private alert = false;
  private noticed = '';
  private answeredShot = false;
  private confirmed = false;

  constructor(
    private readonly seat: Seat,
    private readonly assets: Assets,
    private readonly random: Random,
    private readonly skill: Skill,
  ) {}

  input(fight: Fight): Input {
    if (fight.phase !== 'fight') {
      this.memory = [];
      this.plan = [];
      return fight.phase === 'fighters' || fight.phase === 'stage' ? (fight.tick % 2) * LP : 0;
    }
    const foe = other(fight.fighters, this.seat);
    const self = other(fight.fighters, 1 - this.seat);
    this.memory.push(glimpse(foe));
    if (this.memory.length > this.skill.reactionTicks + 1) this.memory.shift();
    const seen = this.memory[0] as Glimpse;
    if (seen.state !== this.noticed) {
      this.noticed = seen.state;
      this.alert = this.random.float() < this.skill.alertness;
    }
    const now = new Situation(self, packOf(self, this.assets), seen, packOf(foe, this.assets), this.memory.length - 1);
    const { stick, buttons } = this.decide(now);
    return inputFor(byFacing(stick, -self.side)) | buttons;
  }

  private decide(now: Situation): Step {
    const { self, pack } = now;
    if (self.contact === 'none') this.confirmed = false;
    else if (!this.confirmed) {
      this.confirmed = true;
      const combo = self.contact === 'hit' && this.random.float() < this.skill.combos;
      this.plan = (combo && followUp(now)) || [];
    }
    const midGesture = this.plan.some(({ buttons }) => buttons !== 0);
    if (self.state === 'held') return this.struggle(self);
    if (!midGesture) {
      if (ruleOf(self, pack).control === 'none') {
        this.plan = [];
        return { stick: this.guard(now) ?? (this.skill.caution > 0.5 ? 1 : 5), buttons: 0 };
      }
      this.plan = (isAirborne(self) ? (airAttack(now) ?? hold(5, 1)) : this.react(now)) ?? this.plan;
      if (this.plan.length === 0) this.plan = neutral(now, this.skill, this.random);
    }
    return this.plan.shift() ?? { stick: 5, buttons: 0 };
  }

  /** A throw is too quick to see, so breaking one is a guess. */
  private struggle({ breakWindow }: Fighter): Step {
    const guesses = breakWindow === 8 && this.random.float() < this.skill.alertness / 3;
    this.plan = [];
    return { stick: 5, buttons: guesses ? HP : 0 };
  }

  private react(now: Situation): Step[] | undefined {
    const { incoming } = now;
    if (!incoming) this.answeredShot = false;
    if (!this.alert) return undefined;
    if (incoming && incoming.ticks < 24 && !this.answeredShot) {
      this.answeredShot = true;
      const answer = meetProjectile(now, incoming.ticks, this.random);
      if (answer) return answer;
    }
    if (this.plan[0]?.stick === 9 && incoming) return undefined;
    const strike = now.foeIsJumping ? antiAir(now) : incoming && incoming.ticks < 12 ? undefined : punish(now);
    const guard = this.guard(now);
    return strike ?? (guard ? hold(guard, 1) : undefined);
  }

  /** The direction that blocks whatever is seen to be coming. */
  private guard(now: Situation): number | undefined {
    if (!this.alert) return undefined;
    const { foe, foeMove, incoming, distance, lag } = now;
    if (now.foeIsJumping && distance < 300) return 4;
    if (incoming && incoming.ticks < 12) return 1;
    const last = foeMove?.strikes.at(-1);
    if (!last || foeMove?.shoots || foeMove?.guard === 'throw') return undefined;
    if (foe.time + lag > last.tick + 2 || distance > last.far / 60 + 70) return undefined;
    return foeMove?.guard === 'high' ? 4 : 1;
  }
}
