import { type Entry, type Header, userAt } from '@ludoteca/engine';
import { Problem } from '@ludoteca/protocol';

/** Which requests a log already holds. It is rebuilt with the match, so a retry is recognised anywhere, at any time. */
export class Receipts {
  private readonly byRequest = new Map<string, { seq: number; entry: Entry }>();

  constructor(private readonly header: Header) {}

  add(entry: Entry, seq: number): void {
    if (entry.id === undefined || !('seat' in entry) || entry.seat === undefined) return;
    this.byRequest.set(`${userAt(this.header, entry.seat)} ${entry.id}`, { seq, entry });
  }

  /** The `seq` that this id was given, if it was. Throws when the id was used for something else. */
  find(userId: string, id: string, isSameRequest: (entry: Entry) => boolean): number | undefined {
    const receipt = this.byRequest.get(`${userId} ${id}`);
    if (receipt && !isSameRequest(receipt.entry)) {
      throw new Problem(409, 'id-reused', 'This id was already used for another request. Give each a new one.');
    }
    return receipt?.seq;
  }
}
