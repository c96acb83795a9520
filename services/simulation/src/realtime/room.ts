import { setImmediate as yieldToOthers } from 'node:timers/promises';
import {
  type Achievement,
  advanceStanding,
  attendedSeats,
  type ConfirmedFrame,
  decodeInput,
  type Entry,
  type EntryBody,
  finish,
  type GameServer,
  type Header,
  isRefusal,
  isSolitary,
  loadWorld,
  type MatchLog,
  type Outcome,
  placedSeats,
  type RealtimeGame,
  type RealtimeMatch,
  type Refusal,
  replayInSteps,
  type Seat,
  type Snapshot,
  type Standing,
  TICK_MS,
  TICKS_PER_SECOND,
  Timeline,
  userAt,
  usersOf,
} from '@ludoteca/engine';
import { CLOSE_CODES, Problem } from '@ludoteca/protocol';
import type { Member } from '../hosting/audience';
import type { Change, Host, Play, PlayMessage, Situation } from '../hosting/play';
import { notYourSeat } from '../hosting/problems';
import type { Simulation } from '../simulation';
import { Crew } from './crew';
import { Feed } from './feed';

/** All of a node's rooms store on the same beat, so that they share one call to Redis and one fsync. */
const STORE_EVERY_TICKS = TICKS_PER_SECOND / 5;
/** The match waits for Redis rather than run further ahead of its log, so a crash loses at most half a second. */
const MAX_UNSTORED_TICKS = TICKS_PER_SECOND / 2;
const SNAPSHOT_EVERY_TICKS = 10 * TICKS_PER_SECOND;
/** How long a new match waits for everyone to load the game. */
const GATHERING_MS = 15_000;
const COUNTDOWN_TICKS = TICKS_PER_SECOND;
const REPLAY_SLICE_MS = 4;

export async function loadRoom(
  simulation: Simulation,
  { game, server }: { game: RealtimeGame; server: GameServer },
  log: MatchLog,
  snapshot?: Snapshot,
): Promise<Room> {
  const steps = replayInSteps(await loadWorld(game, log.header, simulation.packs.reader(game.id)), log, snapshot);
  for (let sliceStart = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return new Room(simulation, server, log, step.value);
    if (performance.now() - sliceStart < REPLAY_SLICE_MS) continue;
    await yieldToOthers();
    sliceStart = performance.now();
  }
}

/** A real-time match. It steps by the clock, sends what it decided at once, and logs it a little behind. */
export class Room implements Play {
  standing: Standing;
  readonly situation: Situation;
  private readonly header: Header;
  private readonly timeline: Timeline;
  private readonly feed: Feed;
  private readonly crew: Crew;
  private readonly usersWhoPlayed = new Set<string>();
  private host: Host | undefined;
  /** The ticker's pulse at which tick 0 was, or would have been. Null while the match stands still. */
  private epoch: number | null = null;
  private hasGathered = false;
  private storedTick: number;
  private snapshotTick: number;
  private unstored: number[] = [];
  private storedOnBeat = 0;
  private isStoring = false;
  /** Held back until it is stored, because it shows the result. */
  private lastFrame: Omit<ConfirmedFrame, 'acks'> | undefined;

  constructor(
    private readonly simulation: Simulation,
    server: GameServer,
    { header, entries }: MatchLog,
    { run, standing }: RealtimeMatch,
  ) {
    this.header = header;
    this.standing = standing;
    this.timeline = new Timeline(run);
    this.feed = new Feed(header, this.timeline);
    this.crew = new Crew(simulation.kit.log, server, header, this.timeline);
    this.storedTick = run.tick;
    this.snapshotTick = run.tick;
    this.situation = {
      turn: 0,
      toAct: [],
      awaited: [],
      isUnderWay: false,
      canUndo: false,
      isRace: run.world.rules.isRace ?? false,
      placed: this.placedSeats(standing),
    };
    for (const entry of entries) this.noteWhoPlayed(entry);
  }

  view = (): null => null;
  eventsSince = (): unknown[] => [];

  achievements(outcome: Outcome): readonly Achievement[] {
    const { world, state } = this.timeline.run;
    return world.rules.achievements?.(state, outcome, world.assets) ?? [];
  }

  due(): EntryBody | null {
    const until = this.timeline.run.tick;
    return until > this.storedTick ? { type: 'inputs', until, changes: [...this.unstored] } : null;
  }

  prepare(entry: Entry): Change | Refusal {
    const advanced = advanceStanding(this.header, this.standing, entry);
    if (isRefusal(advanced)) return advanced;
    if (entry.type !== 'inputs') return { standing: advanced, commit: () => this.commit(advanced) };

    // `due` has just made this entry, so it ends at the present tick.
    const { run } = this.timeline;
    const outcome = run.world.rules.outcome(run.state);
    const standing = outcome ? finish(advanced, outcome) : advanced;
    const snapshot = run.tick - this.snapshotTick >= SNAPSHOT_EVERY_TICKS ? run.snapshot() : undefined;
    const placed = this.placedSeats(standing);
    const { isUnderWay } = this.situation;
    const hasNews = outcome !== null || placed.length !== this.situation.placed.length;
    const change: Change = {
      standing,
      snapshot,
      commit: () => {
        this.storedTick = entry.until;
        this.snapshotTick = snapshot?.tick ?? this.snapshotTick;
        this.unstored.splice(0, entry.changes.length);
        this.noteWhoPlayed(entry);
        this.situation.placed = placed;
        if (outcome && this.lastFrame) this.feed.sendFrame(this.lastFrame);
        if (!hasNews && isUnderWay === this.situation.isUnderWay) change.news = 'none';
        this.commit(standing);
      },
    };
    return change;
  }

  start(host: Host): void {
    this.host = host;
    this.crew.muster(this.standing);
    for (const seat of attendedSeats(this.header, this.standing)) this.timeline.release(seat);
    this.simulation.ticker.add(this.onTimer);
  }

  stop(): void {
    this.simulation.ticker.delete(this.onTimer);
    this.setRunning(false, 0);
  }

  /** The controls follow a device to its newest tab, and go to another device only if it asks for them. */
  onJoin(member: Member): void {
    if (!this.host || member.seats.length === 0 || this.standing.status !== 'active') return;
    const { audience } = this.host;
    const holder = audience.players.find((other) => other !== member && other.userId === member.userId);
    if (!holder) return;
    const isSameDevice = holder.peer.caller?.signInId === member.peer.caller?.signInId;
    const loser = isSameDevice || member.takeOver ? holder : member;
    audience.delete(loser);
    loser.peer.close(CLOSE_CODES.replaced, 'playing elsewhere');
  }

  onLeave(member: Member): void {
    if (this.feed.members.delete(member) && !this.feed.has(member.userId)) {
      for (const seat of member.seats) this.timeline.release(seat);
    }
  }

  onMessage(member: Member, { type }: PlayMessage): void {
    if (type === 'draft') return;
    if (this.isResultUnstored()) {
      member.peer.close(CLOSE_CODES.moving, 'the result is being stored');
      return;
    }
    if (type === 'ready') this.feed.members.add(member);
    this.feed.answer(member, this.startsInMs());
  }

  onBinary(member: Member, bytes: Uint8Array): void {
    const message = decodeInput(bytes);
    if (message && !member.seats.includes(message.seat)) throw notYourSeat();
    if (!message || !this.timeline.receive(message))
      throw new Problem(400, 'bad-frame', 'This is not an input of this game.');
  }

  private commit(standing: Standing): void {
    this.standing = standing;
    this.crew.muster(standing);
  }

  private placedSeats(standing: Standing): Seat[] {
    const { world, state } = this.timeline.run;
    return placedSeats(this.header, standing, (seat) => world.rules.isPlaced?.(state, seat, world.assets) ?? false);
  }

  /** It is under way once two people have pressed something, or the only one has. */
  private noteWhoPlayed(entry: Entry): void {
    if (entry.type !== 'inputs' || this.situation.isUnderWay) return;
    for (let index = 1; index < entry.changes.length; index += 3) {
      const userId = userAt(this.header, entry.changes[index] as number);
      if (userId) this.usersWhoPlayed.add(userId);
    }
    this.situation.isUnderWay = this.usersWhoPlayed.size >= Math.min(2, usersOf(this.header).length);
  }

  private readonly onTimer = (pulse: number): number => {
    try {
      this.setRunning(this.shouldRun(), pulse);
      if (this.epoch !== null) this.catchUp(pulse, this.epoch);
    } catch (error) {
      // The failed tick is half taken, so it and those since the last entry are not logged.
      this.storedTick = Number.POSITIVE_INFINITY;
      this.host?.fail(error);
    }
    if (this.epoch === null) return pulse;
    const { tick, world } = this.timeline.run;
    return Math.min(this.epoch + tick + world.rules.ticksPerFrame, (this.storedOnBeat + 1) * STORE_EVERY_TICKS);
  };

  /** A match of one person waits for them. Any other waits a while for everyone, and from then on for nobody. */
  private shouldRun(): boolean {
    const { header, standing } = this;
    if (standing.paused) return false;
    if (this.hasGathered) return true;
    const isAllHere = attendedSeats(header, standing).every((seat) => this.feed.has(userAt(header, seat)));
    if (isSolitary(header)) return isAllHere;
    const waitUntil = standing.clock.at + (this.timeline.run.tick === 0 ? GATHERING_MS : 0);
    this.hasGathered = isAllHere || (this.host?.clock.holdMs() === 0 && this.host.clock.now() >= waitUntil);
    return this.hasGathered;
  }

  private setRunning(isRunning: boolean, pulse: number): void {
    if (isRunning === (this.epoch !== null)) return;
    const { tick } = this.timeline.run;
    this.epoch = isRunning ? pulse + (tick === 0 ? 0 : COUNTDOWN_TICKS) - tick : null;
    if (!this.isResultUnstored()) this.feed.sendSnapshot(this.startsInMs());
  }

  private isResultUnstored(): boolean {
    return this.lastFrame !== undefined && this.standing.status === 'active';
  }

  private startsInMs(): number | null {
    return this.epoch === null ? null : (this.epoch + this.timeline.run.tick) * TICK_MS - performance.now();
  }

  private catchUp(pulse: number, epoch: number): void {
    const { run } = this.timeline;
    const { rules } = run.world;
    const dueTick = pulse - epoch;
    const lastTick = Math.min(dueTick, this.storedTick + MAX_UNSTORED_TICKS);
    // A frame's ticks are taken together, as late as they can be, which gives inputs the longest to arrive.
    while (!this.lastFrame && run.tick + rules.ticksPerFrame <= lastTick) {
      let isOver = false;
      for (let taken = 0; taken < rules.ticksPerFrame && !isOver; taken++) {
        this.timeline.step();
        isOver = rules.outcome(run.state) !== null;
      }
      if (!isOver && !this.timeline.isFrameWorthSending) continue;
      const frame = this.timeline.takeFrame();
      this.unstored.push(...frame.changes);
      if (isOver) this.lastFrame = frame;
      else this.feed.sendFrame(frame);
    }
    // Time lost to a stall is not made up in a rush.
    if (dueTick > lastTick) this.epoch = pulse - lastTick;
    const beat = Math.floor(pulse / STORE_EVERY_TICKS);
    if (this.lastFrame || beat > this.storedOnBeat) this.store(beat);
  }

  private store(beat: number): void {
    if (this.isStoring || !this.host) return;
    this.storedOnBeat = beat;
    this.isStoring = true;
    const stored = this.host
      .record(() => null)
      .finally(() => {
        this.isStoring = false;
      });
    this.simulation.kit.life.detach('store inputs', stored);
  }
}
