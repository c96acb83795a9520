import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchConnection } from '@ludoteca/client';
import { openSession } from '@ludoteca/client/realtime';
import { botTurn, fastRandom, type RealtimeGame, type TurnBot } from '@ludoteca/engine';
import type { Club } from '../../support/club';
import type { Player } from '../../support/club-access';
import { meetAtTable } from '../../support/matches';

/** 60 people. One who sits alone plays the game's usual bot, on the server. */
const TABLES: Record<string, number[]> = {
  chess: [2, 2, 2, 2, 2, 2, 1, 1, 1, 1],
  rummi: [4, 4, 3, 1],
  ostrich: [5, 4, 2, 1],
  submarine: [6, 5, 1],
  fighter: [2, 2, 2, 1, 1],
};
const THOUGHT_MS = { least: 1000, spread: 3000 };
const BOT_BUDGET_MS = 20;
const FRAME_MS = 100;

export async function visit({ url }: Club, { token }: Player, ...paths: string[]): Promise<void> {
  for (const path of paths) {
    const response = await fetch(url + path, { headers: { cookie: `ludoteca=${token}` } });
    if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
    const files = (await response.text()).match(/\/_next\/static\/[\w./-]+\.(js|css)/g) ?? [];
    await Promise.all([...new Set(files)].map(async (file) => (await fetch(url + file)).arrayBuffer()));
  }
}

/** People who sign up, load the site, sit in the lobby and play one match after another. */
export class Evening {
  /** Actions in turn games, and frames in real-time ones, by game. */
  readonly played: Record<string, number> = {};
  private readonly connections = new Set<{ close(): void }>();
  private readonly tables: Promise<void>[] = [];
  private isOver = false;

  constructor(private readonly club: Club) {}

  async begin(): Promise<void> {
    for (const [game, sizes] of Object.entries(TABLES)) {
      for (const size of sizes) {
        const players: Player[] = [];
        while (players.length < size) players.push(await this.arrive(game));
        const table = this.keepPlaying(game, players as [Player, ...Player[]]);
        // `end` reports a failure.
        table.catch(() => {});
        this.tables.push(table);
      }
    }
  }

  async end(): Promise<void> {
    this.isOver = true;
    for (const connection of this.connections) connection.close();
    await Promise.all(this.tables);
    const missing = Object.keys(TABLES).filter((game) => !this.played[game]);
    if (missing.length > 0) throw new Error(`Nobody played ${missing.join(' or ')}.`);
  }

  private async arrive(game: string): Promise<Player> {
    const player = await this.club.register();
    await visit(this.club, player, `/games/${game}`);
    this.connections.add(player.client.joinLobby());
    return player;
  }

  private async keepPlaying(id: string, players: [Player, ...Player[]]): Promise<void> {
    const game = (await import(`../../../packages/games/${id}/rules/index.ts`)).default;
    const bot = (await import(`../../../packages/games/${id}/server/index.ts`)).default.bots[game.defaultBot];
    const seats = [{ type: 'me' as const }, { type: 'bot' as const, bot: game.defaultBot }];
    while (!this.isOver) {
      const matchId =
        players.length > 1
          ? await meetAtTable(players, id, {}, 'public')
          : (await players[0].client.matches.create({ game: id, seats })).id;
      const seated = players.map(async (player) => {
        await visit(this.club, player, `/matches/${matchId}`);
        if (this.isOver) return;
        const connection = player.client.joinMatch(matchId);
        this.connections.add(connection);
        await (game.kind === 'turn' ? this.takeTurns(id, connection, bot) : this.steer(game, connection, player, bot));
        connection.close();
      });
      await Promise.all(seated).catch((error: unknown) => {
        if (!this.isOver) throw error;
      });
    }
  }

  private async takeTurns(game: string, connection: MatchConnection, bot: TurnBot): Promise<void> {
    const random = fastRandom(this.connections.size);
    const mayAct = () =>
      connection.until(({ status, toAct, seat }) => status !== 'active' || toAct.includes(seat ?? -1));
    while (!this.isOver && (await mayAct()).status === 'active') {
      await sleep(THOUGHT_MS.least + random.int(THOUGHT_MS.spread));
      const { status, view, seat, seq } = await mayAct();
      if (status !== 'active') return;
      const turn = {
        view,
        seat: seat ?? 0,
        now: connection.now(),
        budgetMs: BOT_BUDGET_MS,
        persona: 1,
        randomSeed: seq,
      };
      // The turn may have passed meanwhile.
      await connection.act(await bot.choose(botTurn(turn))).then(
        () => this.count(game),
        () => {},
      );
    }
  }

  private async steer(game: RealtimeGame, connection: MatchConnection, { client }: Player, bot): Promise<void> {
    const session = await openSession(connection, game, ({ hash }) => client.packs.read({ game: game.id, hash }));
    const pilot = bot.start((await connection.until()).seat, session.world.assets, fastRandom(this.connections.size));
    connection.realtime.listen(() => this.count(game.id));
    let input = 0;
    const drawing = setInterval(() => {
      input = pilot.input(session.frame(performance.now(), () => input).state);
    }, FRAME_MS);
    await connection.until(({ status }) => status !== 'active').finally(() => clearInterval(drawing));
  }

  private count(game: string): void {
    this.played[game] = (this.played[game] ?? 0) + 1;
  }
}
