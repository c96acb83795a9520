import type { Seat } from '../log';
import { fastRandom, type Random } from '../random';
import { type Input, type Pilot, TICK_MS } from '../realtime/contract';
import { decodeFrame, decodeInput, encodeFrame, encodeInput } from '../realtime/net/frames';
import { OnlineSession } from '../realtime/net/online-session';
import { Timeline } from '../realtime/net/timeline';
import { Run } from '../realtime/run';
import type { Frame } from '../realtime/session';
import type { World } from '../realtime/world';

export interface LinkQuality {
  roundTripMs: number;
  /** Each message takes up to this much more or less than half the round trip. */
  jitterMs: number;
  /** Nothing gets through, either way, for `forMs` out of every `everyMs`. */
  stall?: { everyMs: number; forMs: number };
}

export interface SimulatedPlayer<State> {
  /** Chooses inputs from the predicted state, as a person would from the screen. */
  pilot: Pilot<State>;
  link: LinkQuality;
  /** Whether the screen is drawing at this time. Always, by default. */
  isVisible?(nowMs: number): boolean;
  onFrame?(frame: Frame<State>, input: Input, nowMs: number): void;
}

export interface SimulatedMatch<State> {
  server: Run<State>;
  /** Triples of tick, seat and input, as they would be logged. */
  changes: number[];
  /** A WebSocket frame's own two bytes are counted in `bytesReceived`. */
  clients: { session: OnlineSession<State>; resyncs: number; bytesReceived: number }[];
}

/** Like TCP: late perhaps, but whole and in order. */
class Pipe {
  private readonly inFlight: { arrivesMs: number; deliver(): void }[] = [];
  private readonly stallPhaseMs: number;

  constructor(
    private readonly quality: LinkQuality,
    private readonly random: Random,
    seat: Seat,
  ) {
    this.stallPhaseMs = seat * 700;
  }

  get isEmpty(): boolean {
    return this.inFlight.length === 0;
  }

  send(nowMs: number, deliver: () => void): void {
    const { roundTripMs, jitterMs } = this.quality;
    this.inFlight.push({ arrivesMs: nowMs + roundTripMs / 2 + (this.random.float() * 2 - 1) * jitterMs, deliver });
  }

  flow(nowMs: number): void {
    const { stall } = this.quality;
    if (stall && (nowMs + this.stallPhaseMs) % stall.everyMs > stall.everyMs - stall.forMs) return;
    while (this.inFlight[0] && this.inFlight[0].arrivesMs <= nowMs) this.inFlight.shift()?.deliver();
  }
}

/** Plays a whole match through the real netcode, one player per seat, in simulated time. */
export function playOverLinks<State>(
  world: World<State>,
  players: readonly SimulatedPlayer<State>[],
  seed = 1,
): SimulatedMatch<State> {
  const random = fastRandom(seed);
  const server = new Run(world);
  const timeline = new Timeline(server);
  const changes: number[] = [];
  let nowMs = 0;

  const clients = players.map((player, seat) => {
    const [up, down] = [new Pipe(player.link, random, seat), new Pipe(player.link, random, seat)];
    const sendSnapshot = (): void => {
      const snapshot = server.snapshot();
      down.send(nowMs, () => session.receiveSnapshot(snapshot, 0, nowMs));
    };
    const session: OnlineSession<State> = new OnlineSession(world, [seat], {
      roundTripMs: player.link.roundTripMs,
      send(message) {
        const received = decodeInput(encodeInput(message));
        up.send(nowMs, () => received && timeline.receive(received));
      },
      requestSnapshot() {
        client.resyncs++;
        up.send(nowMs, sendSnapshot);
      },
    });
    const client = { seat, player, session, up, down, seen: new Run(world).state, resyncs: 0, bytesReceived: 0 };
    sendSnapshot();
    return client;
  });

  function stepServer(): void {
    timeline.step();
    const isDue = server.tick % world.rules.ticksPerFrame === 0 && timeline.isFrameWorthSending;
    if (!isDue && !world.rules.outcome(server.state)) return;
    const frame = timeline.takeFrame();
    changes.push(...frame.changes);
    for (const client of clients) {
      const bytes = encodeFrame({ ...frame, acks: timeline.acksFor([client.seat]) });
      client.bytesReceived += bytes.length + 2;
      client.down.send(nowMs, () => client.session.receiveFrame(decodeFrame(bytes), nowMs));
    }
  }

  while (!world.rules.outcome(server.state) || clients.some(({ down }) => !down.isEmpty)) {
    nowMs += TICK_MS;
    for (const { up } of clients) up.flow(nowMs);
    if (!world.rules.outcome(server.state)) stepServer();
    for (const client of clients) {
      client.down.flow(nowMs);
      if (client.player.isVisible?.(nowMs) === false) continue;
      const input = client.player.pilot.input(client.seen);
      const frame = client.session.frame(nowMs, () => input);
      client.seen = frame.state;
      client.player.onFrame?.(frame, input, nowMs);
    }
  }
  return { server, changes, clients };
}
