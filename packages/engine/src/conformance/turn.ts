import * as z from 'zod';
import type { TurnGame } from '../game';
import type { Entry, Header, Seat, Viewer } from '../log';
import { fastRandom, type Random } from '../random';
import { isRefusal } from '../refusal';
import { advanceTurnMatch, eventsFor, seatsToAct, startTurnMatch, type TurnMatch } from '../turn/match';
import { replayTurnMatch } from '../turn/replay';
import {
  type Check,
  declarationCheck,
  ensure,
  ensureEqual,
  ensureOutcome,
  headersFor,
  roundTrip,
  type Scenario,
} from './check';

export interface TurnHarness<State, Action> {
  scenarios: readonly Scenario[];
  /** Matches per scenario; 3 by default. */
  matches?: number;
  legalAction(state: State, seat: Seat, random: Random): Action;
  /** A copy that differs only in what the viewer must not know. Null for a game without secrets. */
  changeSecrets: ((state: State, viewer: Viewer, random: Random) => State) | null;
}

interface Played {
  header: Header;
  steps: { before: TurnMatch; entry: Entry; after: TurnMatch }[];
  last: TurnMatch;
}

const MAX_ENTRIES = 20_000;
const TIMEOUT_ODDS = 200;
const JUNK = [null, 7, 'move', [], {}, { type: 'no-such-action' }, { type: null }, { type: ['pass'] }];

export function turnConformance<State, Action>(game: TurnGame, harness: TurnHarness<State, Action>): Check[] {
  let cached: Played[] | undefined;
  const played = () =>
    (cached ??= headersFor(game, harness.scenarios, harness.matches ?? 3).map((header, index) =>
      play(game, header, harness, fastRandom(index)),
    ));
  const atEveryStep = (name: string, check: (step: Played['steps'][number], random: Random) => void): Check => ({
    name,
    run() {
      const random = fastRandom(1);
      for (const step of played().flatMap(({ steps }) => steps)) check(step, random);
    },
  });

  return [
    declarationCheck(game),
    {
      name: 'random legal play ends',
      run() {
        for (const { last, header } of played()) ensureOutcome(last.standing.outcome, header);
      },
    },
    {
      name: 'the same log gives the same state',
      run() {
        for (const { header, steps, last } of played()) {
          const again = replayTurnMatch(game, roundTrip({ header, entries: steps.map(({ entry }) => entry) }));
          ensureEqual(again.state, last.state, 'A replay ended in another state');
        }
      },
    },
    atEveryStep('state survives serialising at any step', ({ before, entry, after }) => {
      const again = advanceTurnMatch({ ...before, state: roundTrip(before.state) }, entry);
      ensure(!isRefusal(again), 'An entry was refused after a JSON round trip');
      ensureEqual([again.state, again.events], [after.state, after.events], 'A JSON round trip changed what follows');
    }),
    atEveryStep('junk actions are refused and change nothing', ({ before, entry }, random) => {
      const untouched = JSON.stringify(before.state);
      const seat = random.int(before.header.seats.length);
      const junk = before.rules.action.safeParse(random.pick(JUNK));
      ensure(
        !junk.success || isRefusal(tryAction(before, seat, junk.data)),
        `${JSON.stringify(junk.data)} was accepted`,
      );
      if (entry.type === 'action') {
        // A garbled or misdirected action may happen to be legal, but it must not throw.
        const garbled = before.rules.action.safeParse(garble(entry.action, random));
        tryAction(before, seat, garbled.success ? garbled.data : entry.action);
      }
      ensure(JSON.stringify(before.state) === untouched, 'The rules changed the state that they were given');
    }),
    atEveryStep('the default action is always legal', ({ before }) => {
      for (const seat of seatsToAct(before)) {
        const action = before.rules.action.parse(before.rules.defaultAction(before.state, seat));
        ensure(!isRefusal(tryAction(before, seat, action)), `${JSON.stringify(action)} was refused`);
      }
    }),
    atEveryStep("a view does not depend on others' secrets", ({ before, after }, random) => {
      const { rules, state, header } = before;
      for (const viewer of [null, ...header.seats.keys()]) {
        const view = rules.view(state, viewer);
        const other = harness.changeSecrets?.(roundTrip(state as State), viewer, random) ?? roundTrip(state);
        ensureEqual(rules.view(other, viewer), view, `The view for ${viewer ?? 'a spectator'} shows a secret`);
        ensure(!JSON.stringify([view, eventsFor(after, viewer)]).includes(header.seed), 'The seed was shown');
      }
    }),
    atEveryStep('every view fits its schema', ({ after: { rules, state, header } }) => {
      if (!rules.viewSchema) return;
      for (const viewer of [null, ...header.seats.keys()]) {
        const view = roundTrip(rules.view(state, viewer));
        const { data, error } = rules.viewSchema.safeParse(view);
        if (error) throw new Error(`A view does not fit viewSchema:\n${z.prettifyError(error)}`);
        ensureEqual(data, view, 'A view has a field that viewSchema leaves out');
      }
    }),
  ];
}

function play<State, Action>(
  game: TurnGame,
  header: Header,
  harness: TurnHarness<State, Action>,
  random: Random,
): Played {
  const steps: Played['steps'] = [];
  let before = startTurnMatch(game, header);
  while (before.standing.status === 'active' && steps.length < MAX_ENTRIES) {
    const entry = nextEntry(before, harness, random);
    const untouched = JSON.stringify(before.state);
    const after = advanceTurnMatch(before, entry);
    if (isRefusal(after)) throw new Error(`${JSON.stringify(entry)} was refused: ${after.detail}`);
    ensure(JSON.stringify(before.state) === untouched, 'The rules changed the state that they were given');
    if (entry.type === 'timeout' && after.standing.status === 'active') {
      ensure(
        (after.rules.deadline(after.state) ?? Number.POSITIVE_INFINITY) > entry.at,
        'A timeout left its deadline due',
      );
    }
    steps.push({ before, entry, after });
    before = after;
  }
  return { header, steps, last: before };
}

function nextEntry<State, Action>(match: TurnMatch, harness: TurnHarness<State, Action>, random: Random): Entry {
  const at = match.standing.clock.at + random.int(200);
  const deadline = match.rules.deadline(match.state);
  const seats = seatsToAct(match);
  const dawdles = () => random.int(TIMEOUT_ODDS) === 0 && match.rules.isUnderWay?.(match.state) !== false;
  if (deadline !== null && (deadline <= at || seats.length === 0 || dawdles())) {
    const due = Math.max(deadline, match.standing.clock.at);
    return { type: 'timeout', at: due, wall: due };
  }
  ensure(seats.length > 0, 'The match awaits neither a seat nor a deadline');
  const seat = random.pick(seats);
  const action = match.rules.action.parse(harness.legalAction(match.state as State, seat, random));
  return { type: 'action', at, wall: at, seat, action };
}

function tryAction(match: TurnMatch, seat: Seat, action: unknown): object {
  const { at } = match.standing.clock;
  return advanceTurnMatch(match, { type: 'action', at, wall: at, seat, action });
}

/** Changes one value somewhere inside. */
function garble(value: unknown, random: Random): unknown {
  if (typeof value === 'number') return random.pick([-1, 0, value + 1, 1e9]);
  if (typeof value === 'string') return random.pick(['', [...value].reverse().join(''), '__proto__']);
  if (Array.isArray(value)) {
    if (value.length === 0 || random.int(3) === 0) return random.pick([[], [...value, ...value]]);
    const index = random.int(value.length);
    return value.with(index, garble(value[index], random));
  }
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return !value;
  const [key, item] = random.pick(Object.entries(value));
  return { ...value, [key]: garble(item, random) };
}
