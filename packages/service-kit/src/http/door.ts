import { isClosed, Problem, type Route } from '@ludoteca/protocol';
import type { Kit } from '../kit';
import { unavailable } from '../outage';
import type { UserCard } from '../users/card';

/** Whether the club keeps this caller out. Only a route that is part of its door is open to everyone. */
export async function isShutOut(kit: Kit, caller: UserCard | null, door?: Route['door']): Promise<boolean> {
  if (door === true || (caller && !caller.guest)) return false;
  // In an emptied Redis the switches read as those of an open club. They are refilled before any sign-in is.
  if (!caller && !(await kit.signIns.isComplete())) throw unavailable();
  const switches = await kit.switches.get();
  return isClosed(switches) && !(door === 'boards' && switches.publicBoards);
}

export function clubClosed(): Problem {
  return new Problem(403, 'club-closed', 'This club is for its members only. Sign in as one.');
}
