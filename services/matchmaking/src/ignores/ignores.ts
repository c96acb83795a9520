import type { Database, Transaction } from '@ludoteca/db';
import { type Ignored, Problem } from '@ludoteca/protocol';
import { mayAllMeet } from '../company';
import type { LobbyKit } from '../config';
import { commit, fieldIs, type Guard } from '../store/change';
import { tell } from '../store/events';
import { keys } from '../store/keys';
import { IDLE, sweeper } from '../store/sweeper';

type Level = Ignored['level'];
type Mirror = Record<Level, string[]>;

const NOBODY: ReadonlySet<string> = new Set();
const REFILL_CHECK_MS = 2000;
const REFILL_BATCH = 500;

/** Mutes and blocks. Postgres keeps them, and a mirror in Redis lets the queue honour them while Postgres is down. */
export class Ignores {
  constructor(
    private readonly kit: LobbyKit,
    private readonly db: Database,
  ) {
    sweeper(kit, REFILL_CHECK_MS, 'mirror blocks', () => this.refillIfEmptied().then(() => IDLE));
  }

  /** Null stops ignoring them. */
  async set(userId: string, otherId: string, level: Level | null): Promise<void> {
    const max = this.kit.config.LUDOTECA_MAX_IGNORED;
    await this.change(userId, async (tx) => {
      await tx.ignore.deleteMany({ where: { userId, otherId } });
      if (level === null) return;
      if ((await tx.ignore.count({ where: { userId } })) >= max) {
        throw new Problem(409, 'too-many-ignored', `You can mute or block ${max} players. Remove someone first.`);
      }
      await tx.ignore.create({ data: { userId, otherId, level } });
    });
    await commit(this.kit.redis, { writes: [tell(userId, { type: 'relations' })] });
  }

  /** Whose chat the user does not want to see. */
  async hiddenFrom(userId: string): Promise<ReadonlySet<string>> {
    const [mirror] = await this.read([userId]);
    return mirror ? new Set([...mirror.muted, ...mirror.blocked]) : NOBODY;
  }

  async blocksOf(userIds: readonly string[]): Promise<(userId: string) => ReadonlySet<string>> {
    const blocks = new Map<string | undefined, Set<string>>();
    (await this.read(userIds)).forEach((mirror, index) => {
      if (mirror) blocks.set(userIds[index], new Set(mirror.blocked));
    });
    return (userId) => blocks.get(userId) ?? NOBODY;
  }

  /** Whether the user has blocked any of the others, or been blocked by one, or may not meet one. */
  async keepsApart(userId: string, otherIds: readonly string[]): Promise<boolean> {
    if (!(await mayAllMeet(this.kit, [userId, ...otherIds]))) return true;
    const blocksOf = await this.blocksOf([userId, ...otherIds]);
    return otherIds.some((otherId) => blocksOf(userId).has(otherId) || blocksOf(otherId).has(userId));
  }

  /** Throws if any of them has blocked another, or may not meet them. What it gives makes a change fail if a block gets in first. */
  async ensureNoneBlocked(userIds: readonly string[]): Promise<Guard[]> {
    if (!(await mayAllMeet(this.kit, userIds))) throw blockedProblem();
    const texts = await this.texts(userIds);
    const blocked = texts.flatMap((text) => parseMirror(text)?.blocked ?? []);
    if (userIds.some((userId) => blocked.includes(userId))) throw blockedProblem();
    return userIds.map((userId, index) => fieldIs(keys.ignores, userId, texts[index] ?? null));
  }

  async forget(userId: string): Promise<void> {
    await this.change(userId, (tx) => tx.ignore.deleteMany({ where: { userId } }));
    for (const row of await this.db.ignore.findMany({ where: { otherId: userId } })) {
      await this.set(row.userId, userId, null);
    }
  }

  private async read(userIds: readonly string[]): Promise<(Mirror | null)[]> {
    return (await this.texts(userIds)).map(parseMirror);
  }

  private async texts(userIds: readonly string[]): Promise<(string | null)[]> {
    if (userIds.length === 0) return [];
    return (await this.kit.redis.call('HMGET', [keys.ignores, ...userIds])) as (string | null)[];
  }

  /** The mirror is written under the user's lock, so an older list never overwrites a newer one. */
  private change(userId: string, work?: (tx: Transaction) => Promise<unknown>): Promise<void> {
    return this.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`ignores ${userId}`}, 0))`;
      await work?.(tx);
      const rows = await tx.ignore.findMany({ where: { userId } });
      const at = (level: Level): string[] => rows.filter((row) => row.level === level).map(({ otherId }) => otherId);
      const text = JSON.stringify({ muted: at('muted'), blocked: at('blocked') });
      if (rows.length > 0) await this.kit.redis.hset(keys.ignores, userId, text);
      else await this.kit.redis.hdel(keys.ignores, userId);
    });
  }

  private async refillIfEmptied(): Promise<void> {
    const { redis, life } = this.kit;
    if (await redis.exists(keys.ignoresComplete)) return;
    for (let after = ''; !life.isStopping; ) {
      const users = await this.db.$queryRaw<{ id: string }[]>`
        SELECT DISTINCT user_id AS id FROM matchmaking.ignores WHERE user_id > ${after} ORDER BY 1 LIMIT ${REFILL_BATCH}`;
      for (const { id } of users) {
        await this.change(id);
        after = id;
      }
      if (users.length < REFILL_BATCH) return void (await redis.set(keys.ignoresComplete, 1));
    }
  }
}

function parseMirror(text: string | null): Mirror | null {
  return text === null ? null : JSON.parse(text);
}

/** It does not say who blocked whom. */
export function blockedProblem(): Problem {
  return new Problem(403, 'blocked', 'Two of the players cannot play together.');
}
