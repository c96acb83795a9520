import { type Entry, type Header, userAt, usersOf } from '@ludoteca/engine';
import { Problem } from '@ludoteca/protocol';

/** Which requests a log already holds. It is rebuilt with the match, so a retry is recognised anywhere, at any time. */
export class Receipts {
  private readonly byUser: Map<string | null, Map<string, { seq: number; entry: Entry }>>;

  constructor(private readonly header: Header) {
    this.byUser = new Map(usersOf(header).map((userId) => [userId, new Map()]));
  }

  add(entry: Entry, seq: number): void {
    if (entry.id === undefined || !('seat' in entry) || entry.seat === undefined) return;
    this.byUser.get(userAt(this.header, entry.seat))?.set(entry.id, { seq, entry });
  }

  countOf(userId: string, types: readonly Entry['type'][]): number {
    return [...(this.byUser.get(userId)?.values() ?? [])].filter(({ entry }) => types.includes(entry.type)).length;
  }

  /** The `seq` that this id was given, if it was. Throws when the id was used for something else. */
  find(userId: string, id: string, isSameRequest: (entry: Entry) => boolean): number | undefined {
    const receipt = this.byUser.get(userId)?.get(id);
    if (receipt && !isSameRequest(receipt.entry)) {
      throw new Problem(409, 'id-reused', 'This id was already used for another request. Give each a new one.');
    }
    return receipt?.seq;
  }
}
