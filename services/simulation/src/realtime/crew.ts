import {
  botAt,
  fastRandom,
  type GameServer,
  type Header,
  type Pilot,
  type Seat,
  type Standing,
  type Timeline,
} from '@ludoteca/engine';
import type { Logger } from '@ludoteca/service-kit';

/** Keeps a bot at the controls of each seat that has one. */
export class Crew {
  private readonly bots: (string | null)[] = [];

  constructor(
    private readonly log: Logger,
    private readonly server: GameServer,
    private readonly header: Header,
    private readonly timeline: Timeline,
  ) {}

  muster(standing: Standing): void {
    for (const seat of this.header.seats.keys()) {
      const bot = botAt(this.header, standing, seat);
      if (bot === (this.bots[seat] ?? null)) continue;
      this.bots[seat] = bot;
      this.timeline.pilots[seat] = bot === null ? null : this.pilotFor(seat, bot);
      this.timeline.release(seat);
    }
  }

  /** A bot that throws lets go of the controls, and the match goes on without it. */
  private pilotFor(seat: Seat, id: string): Pilot {
    const { world, tick } = this.timeline.run;
    const bot = this.server.bots[id];
    let pilot: Pilot | undefined;
    let hasFailed = false;
    return {
      input: (state) => {
        if (hasFailed) return 0;
        try {
          if (!bot || !('start' in bot)) throw new Error(`There is no bot "${id}" here.`);
          pilot ??= bot.start(seat, world.assets, fastRandom(world.seed + seat + tick));
          return pilot.input(state) & (2 ** world.rules.inputBits - 1);
        } catch (err) {
          this.log.warn({ err, matchId: this.header.id, bot: id }, 'a bot failed');
          hasFailed = true;
          return 0;
        }
      },
    };
  }
}
