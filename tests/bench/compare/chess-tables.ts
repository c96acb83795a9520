import { fastRandom } from '@ludoteca/engine';
import type { ChessAction } from '../../../packages/games/chess/rules';
import { TestTable } from '../../../packages/games/chess/rules/test-table';
import { type Duel, openMany, playOn } from './load';
import type { OurDuel, Ours } from './ours';

/** As long as an ordinary game between people: 40 moves each, the last of them a resignation. */
export const PLIES = 80;
const SCRIPTS = 20;
const OPTIONS = { clock: { initial: 1800, increment: 20 } };

const scripts: ChessAction[][] = [];

/** Random legal moves, which are the same in every run. */
function scriptOf(number: number): ChessAction[] {
  const random = fastRandom(number);
  while (!scripts[number]) {
    const table = new TestTable();
    const actions: ChessAction[] = [];
    while (actions.length < PLIES - 1 && !table.state.end) {
      const seat = actions.length % 2;
      const action = { type: 'move', uci: random.pick(table.view(seat).legalMoves) } as const;
      table.act(seat, action);
      actions.push(action);
    }
    if (!table.state.end) scripts[number] = [...actions, { type: 'resign' }];
  }
  return scripts[number];
}

export function openChess(ours: Ours, number: number, wantsChanges = true): Promise<OurDuel> {
  const script = scriptOf(number % SCRIPTS);
  return ours.openDuel({ game: 'chess', options: OPTIONS, actionAt: (turn) => script[turn] ?? {}, wantsChanges });
}

/** Pairs who are at every stage of a game, and who start another as soon as theirs ends. */
export function chessTables(ours: Ours, count: number): Promise<Duel[]> {
  let made = 0;
  return openMany(count, async () => {
    const number = made++;
    // A match in which both have not moved is soon aborted.
    let played = 2 + (number % (PLIES - 2));
    const first = await openChess(ours, number);
    await playOn(first, played);

    const table: Duel = { onSeen() {}, move: () => void ours.inBackground(current.then((duel) => duel.move())) };
    const follow = (duel: OurDuel): OurDuel => {
      duel.onSeen = () => {
        if (++played % PLIES === 0) {
          duel.close();
          current = ours.inBackground(openChess(ours, number).then(follow));
        }
        table.onSeen();
      };
      return duel;
    };
    let current = Promise.resolve(follow(first));
    return table;
  });
}
