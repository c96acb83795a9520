import {
  canonicalJson,
  type Entry,
  type EntryBody,
  isRefusal,
  isSolitary,
  refuse,
  type Seat,
  seatsOf,
} from '@ludoteca/engine';
import { type ActionRequest, type CommandRequest, Problem } from '@ludoteca/protocol';
import { commandOf, commandsFor } from './commands';
import { notYourSeat, refusalProblem } from './problems';
import type { Resident } from './resident';

// What players ask of a match, over HTTP or a socket alike. Each resolves with its `seq` once it is stored.

/** Without a limit, a losing player could fill the log until the match was aborted for its length. */
const MAX_INTERRUPTIONS = 50;

export function act(resident: Resident, userId: string, request: ActionRequest, lagMs = 0): Promise<number> {
  const { match } = resident;
  const { id, turn } = request;
  const seat = actingSeat(seatsOf(match.header, userId), request.seat);
  const parsed = match.play.parseAction?.(request.action) ?? refuse('no-actions', 'This match takes no actions.');
  const isSame = (entry: Entry): boolean =>
    entry.type === 'action' &&
    entry.seat === seat &&
    (turn === undefined || entry.turn === undefined || entry.turn === turn) &&
    !isRefusal(parsed) &&
    canonicalJson(entry.action) === canonicalJson(parsed.action);

  resident.visit(userId);
  return match.request(userId, id, isSame, () => {
    const { standing, situation } = match.play;
    if (turn !== undefined && turn !== situation.turn) {
      throw new Problem(409, 'stale-turn', `It is now turn ${situation.turn}. Look at the match again.`);
    }
    if (standing.standIns[seat]) throw refusalProblem(refuse('taken-over', 'A bot has your seat. Take it back first.'));
    if (isRefusal(parsed)) throw refusalProblem(parsed);
    return { type: 'action', id, seat, action: parsed.action, turn, lag: lagMs || undefined };
  });
}

export function command(resident: Resident, userId: string, { id, command }: CommandRequest): Promise<number> {
  const { match, absences, pauseWatch } = resident;
  const [seat] = seatsOf(match.header, userId);
  if (seat === undefined) throw notYourSeat();
  const isSame = (entry: Entry): boolean =>
    commandOf(entry) === command || (command === 'leave' && entry.type === 'abort');

  // Asking to go on ends a pause itself, with a receipt.
  if (command !== 'unpause') resident.visit(userId);
  return match.request(userId, id, isSame, (): EntryBody => {
    const open = commandsFor(match, seat);
    // Leaving a match that is not under way aborts it.
    const meant = command === 'leave' && open.includes('abort') ? 'abort' : command;
    if (!open.includes(meant)) throw new Problem(409, 'command-unavailable', `You cannot ${command} this match now.`);
    const isInterruption = (meant === 'pause' || meant === 'reclaim') && !isSolitary(match.header);
    if (isInterruption && match.receipts.countOf(userId, ['pause', 'reclaim']) >= MAX_INTERRUPTIONS) {
      throw new Problem(
        409,
        'command-unavailable',
        `You can pause or come back only ${MAX_INTERRUPTIONS} times in a match.`,
      );
    }
    if (meant === 'leave') return { ...absences.leaving(seat), id };
    if (meant === 'unpause') return { ...pauseWatch.ask(seat, userId), id };
    return meant === 'abort' ? { type: 'abort', id, seat, reason: 'player' } : { type: meant, id, seat };
  });
}

export function actingSeat(ownSeats: readonly Seat[], wanted: number | undefined): Seat {
  const seat = wanted ?? ownSeats[0];
  if (seat === undefined || !ownSeats.includes(seat)) throw notYourSeat();
  if (wanted === undefined && ownSeats.length > 1)
    throw new Problem(422, 'seat-needed', 'You hold several seats. Say which one acts.');
  return seat;
}
