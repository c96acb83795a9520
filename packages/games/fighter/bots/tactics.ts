import type { Random } from '@ludoteca/engine';
import { isFloored } from '../rules/conditions';
import { type Rehearsal, rehearsalsOf } from '../rules/rehearsal';
import { ruleOf } from '../rules/state';
import { gesture, hold, type Step } from './gestures';
import type { Situation } from './situation';
import type { Skill } from './skills';

// Distances are in pixels.
const CLOSE = 250;
const SHOOTING_RANGE = 300;

function best(options: readonly Rehearsal[], worth: (option: Rehearsal) => number): Rehearsal | undefined {
  return options.reduce<Rehearsal | undefined>(
    (top, next) => (!top || worth(next) > worth(top) ? next : top),
    undefined,
  );
}

function weighted<Item>(random: Random, choices: readonly (readonly [weight: number, item: Item])[]): Item | undefined {
  let roll = random.float() * choices.reduce((sum, [weight]) => sum + weight, 0);
  return choices.find(([weight]) => {
    roll -= weight;
    return roll < 0;
  })?.[1];
}

export function antiAir(now: Situation): Step[] | undefined {
  const timely = now.options('ground').filter((option) => {
    const ticks = option.guard === 'throw' || option.shoots ? Number.POSITIVE_INFINITY : now.landsIn(option);
    return ticks <= Math.min(option.startup + 6, 14) && now.foeIn(ticks).height > 0 && option.damage > 50;
  });
  const choice = best(timely, ({ damage, invulnerable }) => damage + 20 * invulnerable);
  return choice && gesture(choice);
}

export function punish(now: Situation): Step[] | undefined {
  const { opening } = now;
  if (opening < 5) return undefined;
  const sure = now.options('ground').filter((option) => now.landsIn(option, true) <= opening);
  const choice = best(sure, ({ move, damage }) => damage + (now.pack.states.get(move.state)?.cancels.length ? 40 : 0));
  return choice && gesture(choice);
}

/** A special to cancel into, which arrives before the victim recovers. */
export function followUp(now: Situation): Step[] | undefined {
  const { cancels, hits } = ruleOf(now.self, now.pack);
  if (!cancels.includes('special')) return undefined;
  const quick = now
    .options('ground')
    .filter((option) => option.move.kind === 'special' && option.guard !== 'throw')
    .filter(
      (option) =>
        now.landsIn(option, true) <= (hits[0]?.hitStun ?? 0) && (option.invulnerable === 0 || now.distance < 110),
    );
  const choice = best(quick, ({ damage }) => damage);
  return choice && gesture(choice);
}

export function meetProjectile(now: Situation, ticks: number, random: Random): Step[] | undefined {
  const options = now.options('ground');
  const shots = options.filter(({ shoots, startup, guard }) => shoots && guard !== 'low' && startup + 6 < ticks);
  const dodges = options.filter((option) => now.pack.states.get(option.move.state)?.dodgesProjectiles && ticks < 12);
  return weighted<() => Step[] | undefined>(random, [
    [shots.length > 0 ? 3 : 0, () => gesture(random.pick(shots))],
    [dodges.length > 0 ? 4 : 0, () => gesture(dodges.at(-1) as Rehearsal)],
    [ticks > 12 && ticks < 26 ? 3 : 0, () => hold(9, 6)],
    [2, () => undefined],
  ])?.();
}

/** An attack on the way down, timed to land. */
export function airAttack(now: Situation): Step[] | undefined {
  const { self, pack } = now;
  const fallen = self.y + self.vy * 8 - pack.stats.gravity * 32;
  const ahead = now.foeIn(8).ahead - self.vx * self.facing * 8;
  if (self.vy > 0 || fallen > 150 * 60 || ahead > 170 * 60) return undefined;
  const choice = best(now.options('air'), ({ damage, strikes }) => damage - (strikes[0]?.bottom ?? 0) / 6000);
  return choice && gesture(choice);
}

/** What to do when nothing presses. The weights come from the fighter's own moves, so any pack gets a fitting plan. */
export function neutral(now: Situation, skill: Skill, random: Random): Step[] {
  const { distance } = now;
  const options = now.options('ground');
  const wait = () => hold(random.float() < skill.caution ? 1 : 5, 4 + random.int(skill.pauseTicks));
  if (random.float() < skill.rashness && options.length > 0) return [...gesture(random.pick(options)), ...wait()];
  if (isFloored(now.foe) && now.foe.time + now.lag < (now.foe.state === 'down' ? 36 : 10)) {
    return distance > 150 && !options.some(({ shoots }) => shoots) ? hold(6, 4) : hold(1, 4);
  }

  const inRange = options.filter((option) => now.landsIn(option, true) < (option.shoots ? 200 : 30));
  const shots = inRange.filter(({ shoots }) => shoots);
  const throws = inRange.filter(({ guard }) => guard === 'throw');
  const strikes = inRange.filter(({ shoots, guard }) => !shoots && guard !== 'throw');
  const pokes = strikes.filter(({ move }) => move.kind === 'normal');
  const specials = strikes.filter(({ move, invulnerable }) => move.kind === 'special' && invulnerable === 0);
  const all = rehearsalsOf(now.pack);
  const zones = all.some(({ shoots, guard }) => shoots && guard !== 'low');
  const charges = all.some(({ move }) => move.motion?.startsWith('['));
  const attack = (from: readonly Rehearsal[]) => () => {
    const choice = weighted(
      random,
      from.map((option) => [(option.damage + 1) / option.startup ** 1.5, option] as const),
    );
    return gesture(choice ?? random.pick(from));
  };
  const some = (from: readonly Rehearsal[], weight: number) => (from.length > 0 ? weight : 0);

  const plan = weighted(random, [
    [some(pokes, 9), attack(pokes)],
    [some(throws, 8), attack(throws)],
    [some(specials, 1.5), attack(specials)],
    [some(shots, distance > SHOOTING_RANGE ? 7 : charges ? 4 : 1), attack(shots)],
    [distance > CLOSE && !zones ? 9 : 3, () => hold(6, 5 + random.int(12))],
    [distance > 190 && distance < 380 ? 0.8 : 0.1, () => hold(9, 6)],
    [zones && distance < SHOOTING_RANGE ? 1.5 : 0.5, () => hold(4, 6 + random.int(10))],
    [charges && distance > CLOSE && shots.length === 0 ? 3 : 0, () => hold(1, 44)],
    [2 + skill.pauseTicks / 8, wait],
  ]);
  return plan?.() ?? wait();
}
