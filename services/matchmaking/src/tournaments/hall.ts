import { mayMeet, type UserCard } from '@ludoteca/service-kit';
import { openThreads, type Threads } from '@ludoteca/service-kit/threads';
import type { RoundPairing, Swiss } from '@ludoteca/swiss';
import type { Lobby } from '../lobby';
import { heldBy } from '../starts/claims';
import type { Attendance, Hall } from './formats/format';
import { type StoredTournament, seeded } from './tournament';

const WORKER = { source: new URL('swiss-worker.ts', import.meta.url), bundle: 'swiss-worker' };
const LONGEST_REST_MS = 5000;

/** The world outside, as the formats see it. */
export class ClubHall implements Hall {
  /** A large round takes a second or two, in which the lobby must go on answering. */
  private readonly thread: Threads<Swiss, RoundPairing | null>;

  constructor(private readonly lobby: Lobby) {
    this.thread = openThreads(lobby.kit, WORKER);
  }

  pairSwiss(swiss: Swiss): Promise<RoundPairing | null> {
    return this.thread.run(swiss);
  }

  async attendance(tournament: StoredTournament): Promise<Attendance> {
    const { kit, games, presence, ignores } = this.lobby;
    const users = new Map(seeded(tournament).map(({ seed, userId }) => [seed, userId ?? '']));
    const seedsOf = (userIds: readonly string[]): Set<number> =>
      new Set([...users].flatMap(([seed, userId]) => (userIds.includes(userId) ? seed : [])));
    const fewestSeats = Math.max(2, games.mode(tournament.game, tournament.mode).seats.min);
    if (tournament.overTheBoard) {
      const all = new Set(users.keys());
      return { present: all, free: all, mayMeet: () => true, fewestSeats, restMs: 0 };
    }

    const present = await presence.presentAmong([...users.values()]);
    const [cards, blocksOf, held, awaited, isStopped] = await Promise.all([
      kit.signIns.cards(present),
      ignores.blocksOf(present),
      heldBy(kit, present),
      this.awaitedElsewhere(tournament),
      isPlayStopped(this.lobby, tournament),
    ]);
    const free = present.filter((id, at) => !isStopped && !held[at] && !awaited.has(id) && mayPlay(cards.get(id)));
    return {
      present: seedsOf(present),
      free: seedsOf(free),
      mayMeet(seed, other) {
        const [a, b] = [cards.get(users.get(seed) ?? ''), cards.get(users.get(other) ?? '')];
        return !!a && !!b && mayMeet(a, b) && !blocksOf(a.id).has(b.id) && !blocksOf(b.id).has(a.id);
      },
      fewestSeats,
      restMs: Math.min(LONGEST_REST_MS, kit.config.LUDOTECA_TOURNAMENT_BREAK_SECONDS * 1000),
    };
  }

  /** An arena would otherwise take its players again at once, and another tournament would wait until it ended. */
  private async awaitedElsewhere({ id }: StoredTournament): Promise<Set<string>> {
    const rows = await this.lobby.db.$queryRaw<{ id: string }[]>`
      SELECT e.user_id AS id FROM matchmaking.tournaments t
      JOIN matchmaking.pairings p ON p.tournament_id = t.id AND p.status = 'due'
      JOIN matchmaking.entrants e ON e.tournament_id = t.id AND e.seed = ANY(p.seeds)
      WHERE t.status = 'running' AND t.paused_at IS NULL AND t.id <> ${id}`;
    return new Set(rows.map((row) => row.id));
  }
}

export async function isPlayStopped({ kit }: Lobby, { game }: StoredTournament): Promise<boolean> {
  return !(await kit.switches.isPlayable(game));
}

export function mayPlay(card: UserCard | undefined): boolean {
  return !card?.pupil?.playStopped;
}
