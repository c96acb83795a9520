import type { Random, Seat } from '@ludoteca/engine';

/** As much of a game as a search needs. */
export interface Model<State, Action> {
  toAct(state: State): Seat;
  legalActions(state: State, seat: Seat): readonly Action[];
  /** Only ever given a legal action. */
  apply(state: State, action: Action, seat: Seat, random: Random): State;
  /** By seat, once the match is over: 1 is the best. */
  ranks(state: State): readonly number[] | null;
}

export interface Question<State, Action> {
  /** A state that the searcher cannot tell from the true one. Each playout asks for a new one. */
  imagine(): State;
  seat: Seat;
  /** What the answer must be one of. */
  choices: readonly Action[];
  playouts: number;
  isOutOfTime(): boolean;
  random: Random;
}

/** An action, after the actions above it. It holds no state, since dice and secrets differ between playouts. */
interface Node {
  visits: number;
  /** In how many playouts it could have been chosen. */
  offers: number;
  /** Summed over its visits, for the seat that takes it. */
  reward: number;
  children?: Map<string, Node>;
}

interface Choice<Action> {
  action: Action;
  node: Node;
}

/** UCB1's weight on what has been little tried, for rewards from 0 to 1. */
const EXPLORATION = 0.8;
/** A playout that has not ended by then counts as a draw. */
const LONGEST_PLAYOUT = 500;
const DRAW = 0.5;

const newNode = (): Node => ({ visits: 0, offers: 0, reward: 0 });
const keyOf = (seat: Seat, action: unknown): string => seat + JSON.stringify(action);

/** Monte Carlo tree search over information sets: one tree serves every state that the searcher might be in. */
export function search<State, Action>(model: Model<State, Action>, question: Question<State, Action>): Action {
  const { seat, choices, playouts, random } = question;
  const root = newNode();
  for (let count = 0; count < playouts && choices.length > 1 && !question.isOutOfTime(); count++) {
    playOut(model, question, root);
  }
  const merit = (action: Action): number => {
    const node = root.children?.get(keyOf(seat, action));
    // The mean reward is at most 1, so it only parts actions that were visited equally often.
    return node?.visits ? node.visits + node.reward / node.visits : 0;
  };
  return random.shuffle(choices).reduce((best, action) => (merit(action) > merit(best) ? action : best));
}

/** Goes down the tree, adds a node, plays on at random, and credits the result to the nodes on the way. */
function playOut<State, Action>(model: Model<State, Action>, question: Question<State, Action>, root: Node): void {
  const { random } = question;
  const path: { node: Node; seat: Seat }[] = [];
  let state = question.imagine();
  let parent: Node | undefined = root;
  let ranks = model.ranks(state);
  for (let depth = 0; !ranks && depth < LONGEST_PLAYOUT; depth++) {
    if (question.isOutOfTime()) return;
    const seat = model.toAct(state);
    const actions = model.legalActions(state, seat);
    const choice: Choice<Action> | undefined = parent && select(parent, seat, actions, random);
    if (choice) path.push({ node: choice.node, seat });
    parent = choice?.node.visits ? choice.node : undefined;
    state = model.apply(state, choice ? choice.action : random.pick(actions), seat, random);
    ranks = model.ranks(state);
  }
  for (const { node, seat } of path) {
    node.visits++;
    node.reward += ranks ? rewardOf(ranks, seat) : DRAW;
  }
}

function select<Action>(parent: Node, seat: Seat, actions: readonly Action[], random: Random): Choice<Action> {
  parent.children ??= new Map();
  const { children } = parent;
  const untried: Action[] = [];
  const tried: Choice<Action>[] = [];
  for (const action of actions) {
    const node = children.get(keyOf(seat, action));
    if (!node?.visits) untried.push(action);
    else {
      node.offers++;
      tried.push({ action, node });
    }
  }
  if (untried.length === 0) return tried.reduce((best, each) => (promise(each) > promise(best) ? each : best));
  const action = random.pick(untried);
  const node = { ...newNode(), offers: 1 };
  children.set(keyOf(seat, action), node);
  return { action, node };
}

function promise({ node: { reward, visits, offers } }: Choice<unknown>): number {
  return reward / visits + EXPLORATION * Math.sqrt(Math.log(offers) / visits);
}

/** The share of its rivals that a seat beat, with a tie as half. */
function rewardOf(ranks: readonly number[], seat: Seat): number {
  const own = ranks[seat] ?? ranks.length;
  const beaten = ranks.reduce((sum, rank) => sum + (rank === own ? DRAW : Number(rank > own)), -DRAW);
  return ranks.length === 1 ? DRAW : beaten / (ranks.length - 1);
}
