import { setTimeout as sleep } from 'node:timers/promises';
import { botAt, botRequest, type EntryBody, isRefusal, type Seat, type TurnMatch, usersOf } from '@ludoteca/engine';
import type { BotThread } from '../bots/workers';
import type { Host } from '../hosting/play';
import type { Simulation } from '../simulation';
import type { Present } from './present';

/** What a bot made of the match as it then stood. */
interface Choice {
  match: TurnMatch;
  seat: Seat;
  action: unknown;
}

/** Plays a match's bots, one at a time. A bot that fails, overruns or cheats plays the default action instead. */
export class BotDriver {
  private isBusy = false;
  private isStopped = false;

  constructor(
    private readonly simulation: Simulation,
    private readonly host: Host,
    private readonly play: Present,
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
    const { kit, workers } = this.simulation;
    const hasPeople = usersOf(this.play.match.header).length > 0;
    while (this.nextToAct()) {
      const askedAt = performance.now();
      this.host.clock.wait();
      const choice = await workers
        .withBotThread(hasPeople, (thread) => this.think(thread))
        .finally(() => this.host.clock.goOn());
      if (!choice) continue;
      const { match, seat, action } = choice;
      const pauseMs = (kit.config.LUDOTECA_BOT_PAUSES && match.rules.botPauseMs?.(match.state, seat)) || 0;
      const restMs = askedAt + pauseMs - performance.now();
      if (restMs > 0) await sleep(restMs);
      // If anything was stored meanwhile, the bot thinks again.
      await this.host.record(() => (this.play.match === match ? this.entryFor(seat, action) : null));
    }
    this.isBusy = false;
  }

  /** Looks at the match only now, since it may have changed during the wait for the thread. */
  private async think(thread: BotThread): Promise<Choice | null> {
    const next = this.nextToAct();
    if (!next) return null;
    const { seat, bot } = next;
    const { match } = this.play;
    const { game, rulesVersion, id: matchId } = match.header;
    const source = this.simulation.games.get(game, rulesVersion)?.source;
    const request = botRequest(match, seat, this.host.clock.now(), thread.budgetMs);
    try {
      return {
        match,
        seat,
        action: await thread.ask({ type: 'bot', game, source, bot, request }, () => this.host.clock.goOn()),
      };
    } catch (err) {
      if (!this.isStopped) this.simulation.kit.log.warn({ err, matchId, bot }, 'a bot failed');
      return { match, seat, action: undefined };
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
      return isRefusal(this.play.prepare({ ...body, at: this.host.clock.now(), wall: Date.now() })) ? null : body;
    } catch {
      return null;
    }
  }
}
