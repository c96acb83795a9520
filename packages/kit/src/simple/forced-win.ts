import type { Random, Seat } from '@ludoteca/engine';
import type { Model } from '../search/tree-search';
import { type AnyRules, modelOf, outcomeOf, type Position, seatToAct } from './turns';

const NO_CHANCE = new Proxy({} as Random, {
  get() {
    throw new Error('Its play draws on chance, so no win is certain.');
  },
});

/** Tries every line of play, to see whether one seat wins whatever the others do. */
export class ForcedWin {
  private readonly model: Model<Position, unknown>;

  /** It throws rather than try more than `budget` actions. */
  constructor(
    private readonly rules: AnyRules,
    private readonly solver: Seat,
    private budget = Number.POSITIVE_INFINITY,
  ) {
    this.model = modelOf(rules);
  }

  actions(position: Position): readonly unknown[] {
    return this.model.legalActions(position, seatToAct(this.rules, position));
  }

  after(position: Position, action: unknown): Position {
    if (this.budget-- <= 0) throw new Error('It has no certain win that a short search can find.');
    return this.model.apply(position, action, seatToAct(this.rules, position), NO_CHANCE);
  }

  /** Whether the solver wins alone, with at most so many actions of their own. */
  holds(position: Position, within: number): boolean {
    const ending = this.rules.outcome(position.game);
    if (ending && 'winner' in ending) return ending.winner === this.solver;
    if (ending)
      return !!outcomeOf(this.rules, position)?.ranks.every((rank, seat) => rank > 1 !== (seat === this.solver));
    if (seatToAct(this.rules, position) !== this.solver) {
      return this.actions(position).every((action) => this.holds(this.after(position, action), within));
    }
    return within > 0 && this.actions(position).some((action) => this.holds(this.after(position, action), within - 1));
  }

  /** The fewest actions of the solver's that win, if no more than `most` do. */
  length(position: Position, most: number): number | undefined {
    for (let within = 0; within <= most; within++) if (this.holds(position, within)) return within;
    return undefined;
  }
}
