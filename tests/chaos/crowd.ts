import { setTimeout as sleep } from 'node:timers/promises';
import { loadGame } from '@ludoteca/catalog';
import { type Client, createClient, type MatchConnection, newId } from '@ludoteca/client';
import { openSession } from '@ludoteca/client/realtime';
import { fastRandom, type Random, type RealtimeGame } from '@ludoteca/engine';
import type { TrioView } from '@ludoteca/trio/rules';
import type { Player } from '../support/club-access';
import { eventually } from '../support/matches';
import { Testimony } from './testimony';

const CARDS_EACH = 3;
/** A duel is twelve actions, so with this much thought it lasts about half a minute. */
const LONGEST_THOUGHT_MS = 5000;
const RACE = {
  game: 'submarine',
  options: { course: 'harbour' },
  seats: [{ type: 'me' as const }, { type: 'bot' as const, bot: 'cadet' }],
};
/** Ready, and full ahead, which is all that the harbour asks for. */
const RACE_INPUT = 0b10010;
const RACE_FRAME_MS = 100;
const REPLY_PATIENCE_MS = 6000;

/** Players who go from one match to the next through the SDK, and remember what they were told. */
export class Crowd {
  readonly testimony = new Testimony();
  /** The connections to unfinished matches, and when each was last brought up to date after losing its link. */
  readonly connections = new Map<MatchConnection, { resyncedAt: number }>();
  /** What went wrong for a player, such as a refusal of a legal action. */
  readonly mishaps: string[] = [];
  private readonly evenings: Promise<void>[] = [];
  private isLeaving = false;

  constructor(
    private readonly url: string,
    private readonly seed: number,
  ) {}

  get liveMatchIds(): string[] {
    return [...new Set([...this.connections.keys()].map(({ id }) => id))];
  }

  admit(player: Player, taste: 'duels' | 'races'): void {
    const random = fastRandom(this.seed + this.evenings.length);
    const guest = {
      ...player,
      client: createClient({ url: this.url, token: player.token, timeoutMs: REPLY_PATIENCE_MS }),
    };
    const evening = async (): Promise<void> => {
      while (!this.isLeaving) await (taste === 'duels' ? this.duel(guest, random) : this.race(guest));
    };
    this.evenings.push(evening().catch((error: Error) => void this.mishaps.push(`${player.name}: ${error.message}`)));
  }

  /** Everyone finishes their match quickly, and starts no other. */
  async leave(): Promise<void> {
    this.isLeaving = true;
    await Promise.all(this.evenings);
  }

  /** Gives up on whatever is still being played. */
  disperse(): void {
    this.isLeaving = true;
    for (const connection of this.connections.keys()) connection.close();
  }

  private async duel(player: Player, random: Random): Promise<void> {
    const id = await this.findOpponent(player);
    if (!id) return;
    await this.attend<TrioView>(player, id, async (connection) => {
      for (let played = 0; played < 2 * CARDS_EACH; played++) {
        const { status, view, seat } = await connection.until(
          ({ status, toAct, seat }) => status !== 'active' || toAct.includes(seat ?? -1),
        );
        if (status !== 'active') return;
        if (!this.isLeaving) await sleep(random.int(LONGEST_THOUGHT_MS));
        const action = view.die === null ? { type: 'roll' } : { type: 'play', card: random.pick(view.hand ?? []) };
        const actionId = newId();
        const seq = await connection.act(action, { id: actionId });
        this.testimony.of(id).acknowledged.push({ id: actionId, seat: seat ?? -1, action, seq });
      }
    });
  }

  private async findOpponent({ id: userId, client }: Player): Promise<string | undefined> {
    for (;;) {
      const isLastLook = this.isLeaving;
      if (isLastLook) await eventually(() => client.queue.leave().then(() => true));
      const ticket = await eventually(() => client.queue.status());
      if (ticket.status === 'matched' && !this.testimony.matches.get(ticket.matchId)?.userIds.has(userId))
        return ticket.matchId;
      // A match that was being made as this player left the queue still counts as waiting.
      if (ticket.status !== 'waiting' && isLastLook) return undefined;
      if (ticket.status === 'idle') await joinQueue(client);
      await sleep(300);
    }
  }

  private async race(player: Player): Promise<void> {
    const { id } = await eventually(() => player.client.matches.create(RACE));
    await this.attend(player, id, async (connection) => {
      const told = this.testimony.of(id);
      let reached = 0;
      const session = await openSession(connection, (await loadGame(RACE.game)) as RealtimeGame);
      connection.realtime.listen(() => {
        told.ticksLost = Math.max(told.ticksLost, reached - session.confirmed.tick);
        reached = session.confirmed.tick;
      });
      const drawing = setInterval(() => session.frame(performance.now(), () => RACE_INPUT), RACE_FRAME_MS);
      await connection.until(({ status }) => status !== 'active').finally(() => clearInterval(drawing));
      // A client that was away at the finish is sent the last state when it is back.
      await eventually(async () => session.world.rules.outcome(session.confirmed.state) !== null);
      told.checksums.push(session.confirmed.checksum());
    });
  }

  private async attend<View>(
    player: Player,
    id: string,
    play: (connection: MatchConnection<View>) => Promise<void>,
  ): Promise<void> {
    const told = this.testimony.of(id);
    const connection = player.client.joinMatch<View>(id);
    const link = { resyncedAt: 0 };
    told.userIds.add(player.id);
    connection.changed.listen(({ match }) => {
      if (!match?.view || match.seat === null) return;
      told.views.set(match.seat, [...(told.views.get(match.seat) ?? []), { seq: match.seq, view: match.view }]);
    });
    try {
      await connection.until();
      connection.synced.listen(() => {
        link.resyncedAt = performance.now();
      });
      this.connections.set(connection as MatchConnection, link);
      await play(connection);
      const { status, outcome } = await connection.until((match) => match.status !== 'active');
      told.endings.push({ status, outcome });
    } finally {
      this.connections.delete(connection as MatchConnection);
      connection.close();
    }
  }
}

/** Tries once: after a failure the next look at the queue says whether the ticket was taken. */
async function joinQueue(client: Client): Promise<void> {
  await client.queue.join({ game: 'trio', mode: 'duel' }).catch((problem) => {
    if (!problem.isTemporary && problem.status !== 409) throw problem;
  });
}
