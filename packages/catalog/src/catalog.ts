import type { Kit } from '@ludoteca/service-kit';
import { withDailyMode } from './daily-mode';
import { languageFor, type Manifest, type Scoring, SERVER_FILE } from './format';
import { GAME_IDS, TEST_GAME_IDS } from './games';
import { type ClubGame, type OpenedBuild, openBuilds } from './installed';
import { GAMES_CHANGED, readFile, readIndex } from './mirror';
import { loadShipped, type ShippedGame } from './shipped';

const ANSWER_SECONDS = 60;

type CatalogKit = Pick<Kit, 'config' | 'redis' | 'broadcasts' | 'switches' | 'life' | 'log'>;

/**
 * A process's games: those that come with Ludoteca, and the installed ones, which change while it runs. If a release
 * brings a game with the id of one that the club has had, the club's own keeps the id, and so its matches and results.
 */
export class Catalog {
  /** By game, oldest first. */
  private installed = new Map<string, OpenedBuild[]>();
  private lastIndex = '[]';
  private refreshed: Promise<unknown> = Promise.resolve();
  private readonly listeners: (() => void)[] = [];

  private constructor(
    private readonly kit: CatalogKit,
    private readonly shipped: ReadonlyMap<string, ShippedGame>,
  ) {}

  static async open(kit: CatalogKit): Promise<Catalog> {
    const ids = [...GAME_IDS, ...(kit.config.LUDOTECA_TEST_GAMES ? TEST_GAME_IDS : [])];
    const shipped = await Promise.all(ids.map(loadShipped));
    const catalog = new Catalog(
      kit,
      new Map(shipped.map((one) => [one.game.id, { ...one, game: withDailyMode(one.game) }])),
    );
    kit.switches.alsoSwitchOff((id) => catalog.installed.has(id) && !catalog.offers(id));
    await kit.broadcasts.subscribe(GAMES_CHANGED, ({ answerTo }) => {
      const answer = () => kit.redis.multi().rpush(answerTo, '').expire(answerTo, ANSWER_SECONDS).exec();
      kit.life.insist('load games', () => catalog.refresh().then(answer));
    });
    kit.broadcasts.onReconnect(() => kit.life.insist('load games', () => catalog.refresh()));
    await catalog.refresh();
    return catalog;
  }

  /** A game as it was for one version of its rules, or else at its newest. A removed game is still found. */
  get(id: string, rulesVersion?: number): ClubGame | undefined {
    const shipped = this.shippedAs(id);
    if (shipped) return (rulesVersion ?? 1) <= shipped.game.versions.length ? shipped : undefined;
    const builds = this.installed.get(id) ?? [];
    return (rulesVersion ? builds[rulesVersion - 1] : builds.findLast(({ opened }) => opened))?.opened;
  }

  /** Like `get`, for a game that another process may have heard of first. */
  async find(id: string, rulesVersion?: number): Promise<ClubGame | undefined> {
    if (!this.get(id, rulesVersion)) await this.refresh();
    return this.get(id, rulesVersion);
  }

  /** Whether new matches of it may be asked for, as far as its installation goes. */
  offers(id: string): boolean {
    const newest = this.installed.get(id)?.at(-1);
    return newest ? newest.opened !== undefined && !newest.removed : this.shipped.has(id);
  }

  /** The build of this version, if it is installed but cannot run. */
  leftOut(id: string, rulesVersion: number): OpenedBuild | undefined {
    const build = this.installed.get(id)?.[rulesVersion - 1];
    return build?.opened ? undefined : build;
  }

  /** Of every game that the club has had. */
  ids(): string[] {
    return [...new Set([...this.shipped.keys(), ...this.installed.keys()])];
  }

  /** Known even for a game that cannot be loaded. */
  scoringOf(id: string, rulesVersion?: number): Scoring | undefined {
    if (this.shippedAs(id)) return this.get(id)?.game;
    const build = this.installed.get(id)?.at((rulesVersion ?? 0) - 1);
    return build?.opened?.game ?? build?.manifest.scoring;
  }

  /** Removed games too. */
  all(): ClubGame[] {
    return this.ids().flatMap((id) => this.get(id) ?? []);
  }

  offered(): ClubGame[] {
    return this.all().filter(({ game }) => this.offers(game.id));
  }

  /** Each installed game's builds. */
  builds(): OpenedBuild[][] {
    return [...this.installed.values()];
  }

  /** What a game is called, for a server that writes to people. A game without messages goes by its id. */
  nameOf(id: string, language: string): string {
    const summaries: Manifest['summaries'] =
      (this.shippedAs(id) ?? this.installed.get(id)?.at(-1)?.manifest)?.summaries ?? {};
    return String(summaries[languageFor(Object.keys(summaries), language)]?.name ?? id);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  private shippedAs(id: string): ShippedGame | undefined {
    return this.installed.has(id) ? undefined : this.shipped.get(id);
  }

  /** One at a time, so that an older list never replaces a newer. */
  private refresh(): Promise<void> {
    const done = this.refreshed.then(() => this.load());
    this.refreshed = done.catch(() => {});
    return done;
  }

  private async load(): Promise<void> {
    const { redis, log } = this.kit;
    const index = await readIndex(redis);
    // If Redis has lost the list, the games that are loaded stay.
    if (!index || JSON.stringify(index) === this.lastIndex) return;
    const known = [...this.installed.values()].flat();
    const builds = await openBuilds(
      index,
      async (hash) =>
        known.find(({ manifest }) => manifest.hash === hash)?.opened?.source?.text ??
        (await readFile(redis, hash, SERVER_FILE))?.toString(),
    );
    this.lastIndex = JSON.stringify(index);
    this.installed = new Map();
    for (const build of builds) {
      const { manifest, rulesVersion, removed, fault } = build;
      this.installed.set(manifest.id, [...(this.installed.get(manifest.id) ?? []), build]);
      if (fault !== undefined && !removed)
        log.warn({ game: manifest.id, rulesVersion, fault }, 'an installed game is left out');
    }
    for (const listener of this.listeners) listener();
  }
}
