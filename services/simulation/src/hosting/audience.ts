import type { Seat, Viewer } from '@ludoteca/engine';
import type { Peer } from '@ludoteca/service-kit';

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
}

export function viewerOf({ seats, chosenSeat }: Onlooker, toAct: readonly Seat[]): Viewer {
  return chosenSeat ?? seats.find((seat) => toAct.includes(seat)) ?? seats[0] ?? null;
}

/** The sockets of one match. They are told apart by identity, so an old one's late close never affects a new one. */
export class Audience {
  readonly members = new Set<Member>();

  has(userId: string): boolean {
    for (const member of this.members) if (member.userId === userId) return true;
    return false;
  }

  /** Composes and serialises once per viewer, however many sockets share that view. Null sends nothing. */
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
