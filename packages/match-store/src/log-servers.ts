import { crc32 } from 'node:zlib';
import { connectRedis, luaScript, StartError, unavailable } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { matchKeys } from './keys';
import { isMatchId } from './match-id';

export const LOG_SERVERS_SETTING = 'LUDOTECA_LOG_REDIS_URLS';

export function otherServers(mainUrl: string, urls: readonly string[] = []): string[] {
  return [...new Set(urls)].filter((url) => url !== mainUrl);
}

const recordCount = luaScript<null>(`
  local key = '${matchKeys.logServerCount}'
  if tonumber(redis.call('GET', key) or 1) < tonumber(ARGV[1]) then redis.call('SET', key, ARGV[1]) end
`);

/** Reads one server, and gives null for each match that it does not have. */
type Read<Answer> = (server: Redis, matchIds: string[]) => Promise<(Answer | null)[]>;

/**
 * The Redis servers that hold match logs: the club's main one, and any others. A match lives wholly on one of them,
 * with its lease and its settlement mark, so every write stays one script.
 */
export class LogServers {
  readonly all: readonly Redis[];

  constructor(
    readonly main: Redis,
    readonly others: readonly Redis[] = [],
  ) {
    this.all = [main, ...others];
  }

  static async connect(mainUrl: string, otherUrls?: readonly string[]): Promise<LogServers> {
    const connected: Redis[] = [];
    try {
      const main = await connectRedis(mainUrl);
      connected.push(main);
      for (const url of otherServers(mainUrl, otherUrls)) connected.push(await connectRedis(url, LOG_SERVERS_SETTING));
      return new LogServers(main, connected.slice(1));
    } catch (error) {
      for (const server of connected) server.disconnect();
      throw error;
    }
  }

  disconnect(): void {
    for (const server of this.all) server.disconnect();
  }

  /** With a server left out, its matches would be taken for lost. */
  async ensureComplete(): Promise<void> {
    if (await this.isComplete()) return;
    throw new StartError(`This club has matches on more Redis servers than are named. Check ${LOG_SERVERS_SETTING}.`);
  }

  each<Answer>(ask: (server: Redis) => Promise<Answer>): Promise<Answer[]> {
    return Promise.all(this.all.map(ask));
  }

  /** For each match, the answer of the server that has it. Null only once every server has said that it does not. */
  async search<Answer>(matchIds: readonly string[], read: Read<Answer>): Promise<(Answer | null)[]> {
    const found = new Map<string, Answer>();
    const askEach = (isAsked: (id: string, server: Redis) => boolean): Promise<unknown> =>
      this.each(async (server) => {
        const ids = matchIds.filter((id) => !found.has(id) && isAsked(id, server));
        const answers = ids.length > 0 ? await read(server, ids) : [];
        for (const [index, answer] of answers.entries()) if (answer !== null) found.set(ids[index] as string, answer);
      });

    await askEach((id, server) => this.homeOf(id) === server);
    if (matchIds.some((id) => !found.has(id))) {
      // A match made before a server was added is not where it would go today.
      const [isComplete] = await Promise.all([this.isComplete(), askEach((id, server) => this.homeOf(id) !== server)]);
      if (!isComplete && matchIds.some((id) => !found.has(id))) throw unavailable();
    }
    return matchIds.map((id) => found.get(id) ?? null);
  }

  async find<Answer>(matchId: string, read: (server: Redis) => Promise<Answer | null>): Promise<Answer | null> {
    if (!isMatchId(matchId)) return null;
    const [answer = null] = await this.search([matchId], async (server) => [await read(server)]);
    return answer;
  }

  holderOf(matchId: string): Promise<Redis | null> {
    return this.find(matchId, async (server) => ((await server.exists(matchKeys.match(matchId))) ? server : null));
  }

  /** Where a match is to be stored. Everyone gets the same answer, so a request made twice makes one match. */
  async placeFor(matchId: string): Promise<Redis> {
    if (this.others.length > 0) await recordCount(this.main, this.all.length);
    return (await this.holderOf(matchId)) ?? this.homeOf(matchId);
  }

  private homeOf(matchId: string): Redis {
    return this.all[crc32(matchId) % this.all.length] ?? this.main;
  }

  private async isComplete(): Promise<boolean> {
    return Number(await this.main.get(matchKeys.logServerCount)) <= this.all.length;
  }
}
