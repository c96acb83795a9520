import type { Seat, Viewer } from '@ludoteca/engine';
import type { MatchServerMessage } from '@ludoteca/protocol';
import { type Logger, validate } from '@ludoteca/service-kit';
import { type Member, viewerOf } from '../hosting/audience';
import type { Host } from '../hosting/play';
import { actingSeat } from '../hosting/requests';
import type { Present } from './present';

interface Draft {
  turn: number;
  content: unknown;
  author: Member;
  isRelayed: boolean;
}

const RELAY_EVERY_MS = 50;

/** Each seat's latest draft. Drafts are never logged; they are relayed at a bounded rate, filtered for each viewer. */
export class Drafts {
  private readonly bySeat = new Map<Seat, Draft>();
  private isResting = false;

  constructor(
    private readonly log: Logger,
    private readonly host: Host,
    private readonly play: Present,
  ) {}

  receive(author: Member, message: { seat?: number; draft: unknown }): void {
    const seat = actingSeat(author.seats, message.seat);
    const { rules, standing, turn } = this.play.match;
    // One that was on its way when the turn ended is nobody's fault.
    if (!rules.drafts || standing.paused || !this.play.situation.toAct.includes(seat)) return;
    this.bySeat.set(seat, {
      turn,
      author,
      content: validate(rules.drafts.schema, message.draft, 'draft'),
      isRelayed: false,
    });
    this.relay();
  }

  showTo(member: Member): void {
    for (const [seat, draft] of this.current()) {
      const message = this.messageFor(seat, draft, viewerOf(member, this.play.situation.toAct));
      if (message) member.peer.send(message);
    }
  }

  /** What a timeout should record of the draft of the seat to act. */
  note(): unknown {
    const { rules, state } = this.play.match;
    const [seat, draft] = this.current().find(([seat]) => this.play.situation.toAct.includes(seat)) ?? [];
    return seat === undefined ? undefined : this.guarded(() => rules.drafts?.note?.(state, seat, draft?.content));
  }

  private current(): [Seat, Draft][] {
    return [...this.bySeat].filter(([, { turn }]) => turn === this.play.match.turn);
  }

  private relay(): void {
    const fresh = this.current().filter(([, draft]) => !draft.isRelayed);
    if (this.isResting || fresh.length === 0) return;
    for (const [seat, draft] of fresh) {
      draft.isRelayed = true;
      this.host.audience.sendEach(
        this.play.situation.toAct,
        (viewer) => this.messageFor(seat, draft, viewer),
        draft.author,
      );
    }
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      this.relay();
    }, RELAY_EVERY_MS);
  }

  private messageFor(seat: Seat, { content }: Draft, viewer: Viewer): MatchServerMessage | null {
    const { rules, state } = this.play.match;
    const draft = this.guarded(() => rules.drafts?.view(state, seat, content, viewer)) ?? null;
    return draft === null ? null : { type: 'draft', seat, draft };
  }

  /** A forged draft that makes the rules throw must not be a way to abort a match. */
  private guarded(ask: () => unknown): unknown {
    try {
      return ask();
    } catch (err) {
      this.log.error({ err, matchId: this.play.match.header.id }, 'the rules threw on a draft');
      return undefined;
    }
  }
}
