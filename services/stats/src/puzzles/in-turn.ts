import type { Transaction } from '@ludoteca/db';
import { type Caller, notFound } from '@ludoteca/service-kit';
import { lockPlayers } from '../players/players';
import type { Stats } from '../stats';

/** One change at a time for each person, from whichever device and through whichever copy of the service. */
export function inTurn<T>({ db }: Stats, caller: Caller, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.$transaction(async (tx) => {
    const [player] = await lockPlayers(tx, [caller.id], new Map([[caller.id, caller]]));
    if (player?.deleted) throw notFound('user');
    return work(tx);
  });
}
