import type { Seat, Viewer } from '@ludoteca/engine';
import { changesBetween, type MatchServerMessage } from '@ludoteca/protocol';
import type { Peer } from '@ludoteca/service-kit';

export type Update = Extract<MatchServerMessage, { type: 'update' }>;

/** Someone looking at a match. */
export interface Onlooker {
  userId: string | null;
  /** None for a spectator. */
  seats: readonly Seat[];
  /** Which of several seats to show; null follows the turn. */
  chosenSeat: Seat | null;
}

/** One socket. A player may have several, and each is kept in step. */
export interface Member extends Onlooker {
  peer: Peer;
  /** It asked for the controls, wherever they are. */
  takeOver: boolean;
  /** The view that it was last sent, if it has asked for changes only. */
  shown: unknown;
}

export function viewerOf({ seats, chosenSeat }: Onlooker, toAct: readonly Seat[]): Viewer {
  if (chosenSeat !== null) return chosenSeat;
  return (seats.length > 1 ? seats.find((seat) => toAct.includes(seat)) : undefined) ?? seats[0] ?? null;
}

/** Sends one update to sockets that share a viewer. It is serialised once for all that were last shown the same. */
export class Bulletin {
  private readonly editions: { shown: unknown; text: string }[] = [];

  constructor(private readonly update: Update) {}

  sendTo(member: Member): void {
    const { shown } = member;
    member.peer.send(this.textAfter(shown));
    if (shown !== undefined) member.shown = this.update.view;
  }

  private textAfter(shown: unknown): string {
    const { update, editions } = this;
    for (const edition of editions) if (edition.shown === shown) return edition.text;
    const changes = shown === undefined ? null : changesBetween(shown, update.view);
    const text = JSON.stringify(changes ? { ...update, view: undefined, changes } : update);
    editions.push({ shown, text });
    return text;
  }
}

/** The sockets of one match. They are told apart by identity, so an old one's late close never affects a new one. */
export class Audience {
  readonly members = new Set<Member>();
  /** Those with seats, so that looking for one costs the same however many watch. */
  readonly players: Member[] = [];

  add(member: Member): void {
    this.members.add(member);
    if (member.seats.length > 0) this.players.push(member);
  }

  delete(member: Member): void {
    this.members.delete(member);
    const index = this.players.indexOf(member);
    if (index >= 0) this.players.splice(index, 1);
  }

  hasPlayer(userId: string): boolean {
    return this.players.some((member) => member.userId === userId);
  }

  /** Composes once per viewer, however many sockets share that view. */
  sendUpdate(toAct: readonly Seat[], compose: (viewer: Viewer) => Update): void {
    const bulletins: Bulletin[] = [];
    const tell = (member: Member): void => {
      const viewer = viewerOf(member, toAct);
      const index = viewer === null ? 0 : viewer + 1;
      bulletins[index] ??= new Bulletin(compose(viewer));
      bulletins[index].sendTo(member);
    };
    for (const member of this.players) tell(member);
    if (this.members.size === this.players.length) return;
    // Going through a crowd takes milliseconds, which the players need not wait for.
    for (const { peer } of this.players) peer.flush();
    for (const member of this.members) if (member.seats.length === 0) tell(member);
  }

  /** The same for any other message. Null sends nothing. */
  sendEach(toAct: readonly Seat[], compose: (viewer: Viewer) => object | null, except?: Member): void {
    const texts = new Map<Viewer, string | null>();
    for (const member of this.members) {
      const viewer = viewerOf(member, toAct);
      if (!texts.has(viewer)) {
        const message = compose(viewer);
        texts.set(viewer, message && JSON.stringify(message));
      }
      const text = texts.get(viewer);
      if (text && member !== except) member.peer.send(text);
    }
  }
}
