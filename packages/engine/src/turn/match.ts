import { rulesOf, type TurnGame } from '../game';
import { setupOf } from '../header';
import { type Entry, type EntryOf, type Header, type Seat, userAt, type Viewer } from '../log';
import { secureRandom } from '../random';
import { isRefusal, type Refusal, refuse } from '../refusal';
import { advanceStanding, finish, isSolitary, openingStanding, type Standing } from '../standing';
import type { Step, TurnRules } from './contract';

/** A turn match after some prefix of its log. Immutable, so that stored and not yet stored states can coexist. */
export interface TurnMatch {
  header: Header;
  rules: TurnRules;
  standing: Standing;
  state: unknown;
  /** Counts turns, and never goes back, not even on an undo. */
  turn: number;
  /** What the last entry made happen. */
  events: readonly unknown[];
  hasAction: boolean;
  hasUndo: boolean;
  undoPoint: UndoPoint | null;
}

/** The state in which a person began a turn. */
interface UndoPoint {
  state: unknown;
  turn: number;
  previous: UndoPoint | null;
}

export function startTurnMatch(game: TurnGame, header: Header): TurnMatch {
  const own = rulesOf(game, header.rulesVersion);
  const rules = header.policy?.daysPerTurn ? withClockStopped(own) : own;
  const state = rules.setUp(setupOf(header), secureRandom(header.seed, 0));
  const outcome = rules.outcome(state);
  const standing = outcome ? finish(openingStanding(header), outcome) : openingStanding(header);
  return { header, rules, standing, state, turn: 0, events: [], hasAction: false, hasUndo: false, undoPoint: null };
}

/** The match after one more entry. An action must already have passed the rules' schema. */
export function advanceTurnMatch(match: TurnMatch, entry: Entry): TurnMatch | Refusal {
  const standing = advanceStanding(match.header, match.standing, entry);
  if (isRefusal(standing)) return standing;
  if (entry.type === 'action') return act(match, standing, entry);
  const next = { ...match, standing, events: [] };
  switch (entry.type) {
    case 'timeout':
      return timeOut(next, entry);
    case 'undo':
      return undo(next, entry);
    case 'pause':
      return match.rules.pausable || isSolitary(match.header)
        ? next
        : refuse('not-pausable', 'This game cannot be paused.');
    case 'takeover':
      return !entry.placed || match.rules.isPlaced?.(match.state, entry.seat)
        ? next
        : refuse('not-placed', 'This seat is still in play.');
    case 'inputs':
      return refuse('not-realtime', 'A turn game takes actions, not inputs.');
    default:
      return next;
  }
}

export function isUnderWay({ rules, state, hasAction }: TurnMatch): boolean {
  return rules.isUnderWay?.(state) ?? hasAction;
}

export function seatsToAct({ rules, state, standing }: TurnMatch): readonly Seat[] {
  return standing.status === 'active' ? rules.toAct(state) : [];
}

export function eventsFor({ rules, events }: Pick<TurnMatch, 'rules' | 'events'>, viewer: Viewer): unknown[] {
  return events.map((event) => rules.viewEvent(event, viewer)).filter((event) => event !== null);
}

/** Over days the club keeps the time, and for the rules none passes. */
function withClockStopped(rules: TurnRules): TurnRules {
  return {
    ...rules,
    apply: (state, action, context) => rules.apply(state, action, { ...context, now: 0 }),
    deadline: () => null,
    rewind: undefined,
  };
}

function act(
  match: TurnMatch,
  standing: Standing,
  { seat, action, at, lag = 0 }: EntryOf<'action'>,
): TurnMatch | Refusal {
  const { header, rules, state, turn, undoPoint } = match;
  const random = secureRandom(header.seed, standing.seq);
  const step = rules.apply(state, action, { seat, now: at, lagMs: lag, random });
  if (isRefusal(step)) return step;
  const opensTurn = rules.rewind && undoPoint?.turn !== turn && userAt(header, seat) !== null && isSolitary(header);
  const point = opensTurn ? { state, turn, previous: undoPoint } : undoPoint;
  const { events, hasUndo } = match;
  return withStep({ header, rules, standing, state, turn, events, hasAction: true, hasUndo, undoPoint: point }, step);
}

function timeOut(match: TurnMatch, { at, note }: EntryOf<'timeout'>): TurnMatch | Refusal {
  const { header, rules, state, standing } = match;
  const deadline = rules.deadline(state);
  if (deadline === null || at < deadline) return refuse('too-early', 'No deadline has passed.');
  const step = rules.timeOut(state, { now: at, random: secureRandom(header.seed, standing.seq) }, note);
  // Nobody loses on time a match that they could still have aborted.
  if (rules.isUnderWay?.(state) === false && rules.outcome(step.state)) {
    return { ...match, standing: { ...standing, status: 'aborted', abortReason: 'no-show' } };
  }
  return withStep(match, step);
}

function undo(match: TurnMatch, { at }: EntryOf<'undo'>): TurnMatch | Refusal {
  const { rules, undoPoint } = match;
  if (!rules.rewind || !isSolitary(match.header)) return refuse('no-undo', 'This match has no undo.');
  if (!undoPoint) return refuse('nothing-to-undo', 'There is no earlier turn to go back to.');
  return {
    ...match,
    state: rules.rewind(undoPoint.state, at),
    turn: match.turn + 1,
    hasUndo: true,
    undoPoint: undoPoint.previous,
  };
}

function withStep(match: TurnMatch, { state, events }: Step<unknown, unknown>): TurnMatch {
  const { header, rules, hasAction, hasUndo, undoPoint } = match;
  const outcome = rules.outcome(state);
  const standing = outcome ? finish(match.standing, outcome) : match.standing;
  const turn = rules.turn(state) === rules.turn(match.state) ? match.turn : match.turn + 1;
  return { header, rules, standing, state, turn, events, hasAction, hasUndo, undoPoint };
}
