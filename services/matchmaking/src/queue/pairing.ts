import type { SeatRange } from '@ludoteca/engine';
import { mayMeet, type UserCard } from '@ludoteca/service-kit';

export interface Candidate {
  userId: string;
  skill: number;
  /** A rating that has not settled says little, so its owner starts with twice the gap. */
  provisional: boolean;
  /** When they began to wait, in milliseconds since 1970. */
  since: number;
  blocked: ReadonlySet<string>;
  /** Left out while no pupil is in the queue. */
  card?: UserCard;
  isBotAccount: boolean;
  meetsBotAccounts: boolean;
  lastOpponents: readonly string[];
}

export interface Policy {
  /** The difference in rating that a player accepts at once, and how fast that grows. */
  gap: number;
  gapPerSecond: number;
  /** After this wait a match starts with fewer than all its seats. */
  shortStartMs: number;
}

/** A place in the list of those still unmatched, which is in order of skill. */
interface Link<C> {
  candidate: C;
  /** Copies of the candidate's, since the sorts spend most of their time fetching them. */
  skill: number;
  since: number;
  gap: number;
  taken: boolean;
  weaker: Link<C> | undefined;
  stronger: Link<C> | undefined;
}

/** How many neighbours each player considers, besides those kept apart from them. This keeps a pass linear after its two sorts. */
const NEIGHBOURS = 64;

export function acceptedGap({ provisional, since }: Candidate, policy: Policy, now: number): number {
  return policy.gap * (provisional ? 2 : 1) + (Math.max(0, now - since) * policy.gapPerSecond) / 1000;
}

/**
 * One pass over one queue. Whoever has waited longest chooses first, and takes the nearest in skill. Everyone in a
 * group must accept the gap to everyone else.
 */
export function formGroups<C extends Candidate>(
  candidates: readonly C[],
  seats: SeatRange,
  policy: Policy,
  now: number,
): C[][] {
  const links = linkBySkill(candidates, policy, now).sort((a, b) => a.since - b.since);
  const groups: C[][] = [];
  for (const chooser of links) {
    if (chooser.taken) continue;
    const group = gatherAround(chooser, seats.max);
    const needed = now - chooser.since >= policy.shortStartMs ? seats.min : seats.max;
    if (group.length < needed) continue;
    for (const link of group) take(link);
    groups.push(group.map(({ candidate }) => candidate));
  }
  return groups;
}

function linkBySkill<C extends Candidate>(candidates: readonly C[], policy: Policy, now: number): Link<C>[] {
  const links = candidates.map((candidate): Link<C> => {
    const { skill, since } = candidate;
    const gap = acceptedGap(candidate, policy, now);
    return { candidate, skill, since, gap, taken: false, weaker: undefined, stronger: undefined };
  });
  links.sort((a, b) => a.skill - b.skill);
  links.forEach((link, index) => {
    link.weaker = index > 0 ? links[index - 1] : undefined;
    link.stronger = links[index + 1];
  });
  return links;
}

function gatherAround<C extends Candidate>(chooser: Link<C>, size: number): Link<C>[] {
  const group = [chooser];
  const repeats: Link<C>[] = [];
  let { weaker, stronger } = chooser;
  for (let considered = 0; considered < NEIGHBOURS && group.length < size; ) {
    const next = distance(chooser, weaker) <= distance(chooser, stronger) ? weaker : stronger;
    if (!next || distance(chooser, next) > chooser.gap) break;
    if (next === weaker) weaker = next.weaker;
    else stronger = next.stronger;
    if (areKeptApart(chooser.candidate, next.candidate)) continue;
    considered++;
    if (justMet(chooser.candidate, next.candidate)) repeats.push(next);
    else if (fits(group, next)) group.push(next);
  }
  for (const repeat of repeats) if (group.length < size && fits(group, repeat)) group.push(repeat);
  return group;
}

function fits<C extends Candidate>(group: readonly Link<C>[], next: Link<C>): boolean {
  return group.every(
    (member) =>
      distance(member, next) <= Math.min(member.gap, next.gap) && !areKeptApart(member.candidate, next.candidate),
  );
}

function distance<C extends Candidate>(from: Link<C>, to: Link<C> | undefined): number {
  return to ? Math.abs(from.skill - to.skill) : Number.POSITIVE_INFINITY;
}

function areKeptApart(a: Candidate, b: Candidate): boolean {
  return refuses(a, b) || refuses(b, a) || (a.card !== undefined && b.card !== undefined && !mayMeet(a.card, b.card));
}

function refuses({ blocked, meetsBotAccounts }: Candidate, other: Candidate): boolean {
  return blocked.has(other.userId) || (other.isBotAccount && !meetsBotAccounts);
}

function justMet(a: Candidate, b: Candidate): boolean {
  return a.lastOpponents.includes(b.userId) || b.lastOpponents.includes(a.userId);
}

function take<C>(link: Link<C>): void {
  link.taken = true;
  if (link.weaker) link.weaker.stronger = link.stronger;
  if (link.stronger) link.stronger.weaker = link.weaker;
}
