import { type Entry, type EntryBody, type Header, othersHaveStake, type Seat, userAt } from '@ludoteca/engine';
import type { Command } from '@ludoteca/protocol';
import type { HostedMatch } from './hosted-match';
import type { Play } from './play';

/** The commands open to the player at this seat. */
export function commandsFor({ header, policy, play }: HostedMatch, seat: Seat): Command[] {
  const { standing, situation } = play;
  if (standing.status !== 'active') return [];
  if (standing.standIns[seat]) {
    // Leaving a match of two is final, or a bot could win it for the leaver.
    return header.seats.length > 2 && !standing.leftPlaced.includes(seat) ? ['reclaim'] : [];
  }
  const isOwn = (other: Seat): boolean => userAt(header, other) === userAt(header, seat);
  const commands: Command[] = [situation.isUnderWay ? 'leave' : 'abort'];
  if (policy.pause === 'players' && !standing.paused && !standing.pauseVotes.some(isOwn)) commands.push('pause');
  if (standing.pauseVotes.length > 0 && !standing.unpauseAsks.some((ask) => isOwn(ask.seat))) commands.push('unpause');
  if (situation.canUndo && !standing.paused) commands.push('undo');
  return commands;
}

/** What follows when a player goes, by choice or by staying away. */
export function leavingEntry(header: Header, { standing, situation }: Play, seat: Seat, standIn: string): EntryBody {
  if (!situation.isUnderWay) return { type: 'abort', reason: 'no-show', seat };
  if (situation.placed.includes(seat)) return { type: 'takeover', seat, bot: standIn, placed: true };
  const goesOn = (header.seats.length > 2 || situation.isRace) && othersHaveStake(header, standing, seat);
  return goesOn ? { type: 'takeover', seat, bot: standIn } : { type: 'abandon', seat };
}

export function commandOf({ type }: Entry): string {
  return type === 'abandon' || type === 'takeover' ? 'leave' : type;
}
