import { setTimeout as sleep } from 'node:timers/promises';
import { botAt, botRequest, type EntryBody, isRefusal, type Seat, type TurnMatch, usersOf } from '@ludoteca/engine';
import type { Host } from '../hosting/play';
import type { Simulation } from '../simulation';
import type { TurnPlay } from './turn-play';

/** Plays a match's bots, one at a time. A bot that fails, overruns or cheats plays the default action instead. */
export class BotDriver {
  private isBusy = false;
  private isStopped = false;

  constructor(
    private readonly simulation: Simulation,
    private readonly host: Host,
    private readonly play: TurnPlay,
  ) {}

  /** Call whenever the match has changed. */
  wake(): void {
    if (this.isBusy || !this.nextToAct()) return;
    this.isBusy = true;
    this.playWhileAwaited().catch((error: unknown) => this.isStopped || this.host.fail(error));
  }

  stop(): void {
    this.isStopped = true;
  }

  private nextToAct(): { seat: Seat; bot: string } | undefined {
    const { header, standing } = this.play.match;
    if (this.isStopped || standing.paused) return undefined;
    for (const seat of this.play.situation.toAct) {
      const bot = botAt(header, standing, seat);
      if (bot !== null) return { seat, bot };
    }
    return undefined;
  }

  private async playWhileAwaited(): Promise<void> {
    for (let next = this.nextToAct(); next; next = this.nextToAct()) {
      const { seat, bot } = next;
      const { match } = this.play;
      const pauseMs = this.simulation.kit.config.LUDOTECA_BOT_PAUSES ? match.rules.botPauseMs?.(match.state, seat) : 0;
      const [action] = await Promise.all([this.think(match, seat, bot), pauseMs && sleep(pauseMs)]);
      // If anything was stored meanwhile, the bot thinks again.
      await this.host.record(() => (this.play.match === match ? this.entryFor(seat, action) : null));
    }
    this.isBusy = false;
  }

  private async think(match: TurnMatch, seat: Seat, bot: string): Promise<unknown> {
    const { kit, workers } = this.simulation;
    const { header } = match;
    const request = botRequest(match, seat, this.host.now(), kit.config.LUDOTECA_BOT_BUDGET_MS);
    try {
      return await workers.askBot({ type: 'bot', game: header.game, bot, request }, usersOf(header).length > 0);
    } catch (err) {
      if (!this.isStopped) kit.log.warn({ err, matchId: header.id, bot }, 'a bot failed');
      return undefined;
    }
  }

  private entryFor(seat: Seat, chosen: unknown): EntryBody {
    const { rules, state } = this.play.match;
    const entry = this.legalEntry(seat, chosen) ?? this.legalEntry(seat, rules.defaultAction(state, seat));
    if (!entry) throw new Error('The default action was refused.');
    return entry;
  }

  private legalEntry(seat: Seat, chosen: unknown): EntryBody | null {
    const parsed = this.play.parseAction(chosen);
    if (isRefusal(parsed)) return null;
    const body: EntryBody = { type: 'action', seat, action: parsed.action };
    try {
      return isRefusal(this.play.prepare({ ...body, at: this.host.now(), wall: Date.now() })) ? null : body;
    } catch {
      return null;
    }
  }
}
