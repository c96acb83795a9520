import {
  type Achievement,
  advanceTurnMatch,
  type Entry,
  type EntryBody,
  eventsFor,
  isRefusal,
  isSolitary,
  isUnderWay,
  type MatchLog,
  type MatchTime,
  type Outcome,
  type Policy,
  placedSeats,
  type Refusal,
  refuse,
  type Seat,
  type Standing,
  seatsToAct,
  sharesDevice,
  type TurnGame,
  type TurnMatch,
  turnMatchSteps,
  type Viewer,
} from '@ludoteca/engine';
import type { Member } from '../hosting/audience';
import type { Change, Host, Play, PlayMessage, Situation } from '../hosting/play';
import type { Simulation } from '../simulation';
import { awaitedIn, deadlineOf } from './awaited';
import { BotDriver } from './bot-driver';
import { Drafts } from './drafts';
import type { Present } from './present';

/** A client that has missed more entries than this jumps to the present without animation. */
const REMEMBERED_ENTRIES = 12;
const NOBODY: readonly Seat[] = [];
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A turn match as of its last stored entry, with its deadline, bots and drafts. */
export class TurnPlay implements Play, Present {
  match!: TurnMatch;
  situation!: Situation;
  /** Whether the match earns anything, and so has anything to lose by an undo. */
  private readonly hasStakes: boolean;
  private readonly waitsForPeople: boolean;
  private deadline: MatchTime | null = null;
  private readonly recent: { seq: number; events: readonly unknown[] }[] = [];
  /** The spectators' and then each seat's, made when first asked for. Sockets that hold the same one share its changes. */
  private views: unknown[] = [];
  private running: { host: Host; bots: BotDriver; drafts: Drafts } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly simulation: Simulation,
    game: TurnGame,
    log: MatchLog,
    private readonly policy: Policy,
  ) {
    this.waitsForPeople = policy.pace === 'days' || (policy.pace === 'untimed' && !isSolitary(log.header));
    this.hasStakes = !sharesDevice(log.header) && !game.isStaged?.(log.header.options);
    for (const match of turnMatchSteps(game, log)) this.changeTo(match).commit();
  }

  get standing(): Standing {
    return this.match.standing;
  }

  view(viewer: Viewer): unknown {
    const index = viewer === null ? 0 : viewer + 1;
    this.views[index] ??= this.match.rules.view(this.match.state, viewer);
    return this.views[index];
  }

  eventsSince(seq: number, viewer: Viewer): unknown[] {
    if (seq < this.standing.seq - REMEMBERED_ENTRIES) return [];
    if (seq === this.standing.seq - 1) return eventsFor(this.match, viewer);
    const events = this.recent.filter((step) => step.seq > seq).flatMap((step) => step.events);
    return eventsFor({ rules: this.match.rules, events }, viewer);
  }

  achievements(outcome: Outcome): readonly Achievement[] {
    return this.match.rules.achievements?.(this.match.state, outcome) ?? [];
  }

  parseAction(action: unknown): { action: unknown } | Refusal {
    const parsed = this.match.rules.action.safeParse(action);
    if (parsed.success) return { action: parsed.data };
    const [issue] = parsed.error.issues;
    return refuse('invalid-action', `${['action', ...(issue?.path ?? [])].join('.')}: ${issue?.message}`.slice(0, 300));
  }

  due(now: MatchTime): EntryBody | null {
    return this.deadline !== null && now >= this.deadline
      ? { type: 'timeout', note: this.running?.drafts.note() }
      : null;
  }

  prepare(entry: Entry): Change | Refusal {
    const next = advanceTurnMatch(this.match, entry);
    if (isRefusal(next)) return next;
    const change = this.changeTo(next);
    const { isUnderWay, canUndo, placed } = change.situation;
    const keepsCommands =
      this.policy.pace !== 'days' &&
      isUnderWay === this.situation.isUnderWay &&
      canUndo === this.situation.canUndo &&
      placed.length === this.situation.placed.length;
    if (entry.type === 'action' && next.standing.status === 'active' && keepsCommands) change.news = 'view';
    return change;
  }

  start(host: Host): void {
    this.running = {
      host,
      bots: new BotDriver(this.simulation, host, this),
      drafts: new Drafts(this.simulation.kit.log, host, this),
    };
    this.watch();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.running?.bots.stop();
    this.running = undefined;
  }

  onJoin(member: Member): void {
    this.running?.drafts.showTo(member);
  }

  onMessage(member: Member, message: PlayMessage): void {
    if (message.type === 'draft') this.running?.drafts.receive(member, message);
  }

  /** Asks the rules everything now, while an exception can still refuse the entry. */
  private changeTo(match: TurnMatch): Change & { situation: Situation } {
    const { rules, state, standing } = match;
    const deadline = deadlineOf(match, this.policy);
    const earlier = this.match?.turn === match.turn ? this.situation.awaited : [];
    const situation: Situation = {
      turn: match.turn,
      toAct: seatsToAct(match),
      awaited: this.waitsForPeople ? awaitedIn(match, this.policy, earlier) : [],
      isUnderWay: isUnderWay(match),
      canUndo: match.undoPoint !== null,
      isRace: false,
      placed: rules.isPlaced
        ? placedSeats(match.header, standing, (seat) => rules.isPlaced?.(state, seat) ?? false)
        : NOBODY,
      undoCost: this.hasStakes ? undoCostOf(match) : undefined,
    };
    return {
      standing,
      situation,
      commit: () => {
        this.match = match;
        this.views = [];
        this.situation = situation;
        this.deadline = deadline;
        if (this.recent.push({ seq: standing.seq, events: match.events }) > REMEMBERED_ENTRIES) this.recent.shift();
        this.watch();
      },
    };
  }

  /** Waits for whatever comes next without a player: the deadline, or a bot. */
  private watch(): void {
    clearTimeout(this.timer);
    const { running, deadline, standing } = this;
    if (!running || standing.paused || standing.status !== 'active') return;
    running.bots.wake();
    if (deadline === null) return;
    const leftMs = deadline - running.host.clock.now() + running.host.clock.holdMs();
    this.timer = setTimeout(
      () => {
        // A timer can fire a little early, and match time may have stood still for a bot since it was set.
        if (running.host.clock.now() < deadline) this.watch();
        else
          this.simulation.kit.life.detach(
            'pass a deadline',
            running.host.record(() => null),
          );
      },
      Math.min(Math.max(1, leftMs), LONGEST_TIMER_MS),
    );
  }
}

function undoCostOf({ hasUndo, undoPoint }: TurnMatch): Situation['undoCost'] {
  if (hasUndo) return 'paid';
  return undoPoint ? 'due' : undefined;
}
