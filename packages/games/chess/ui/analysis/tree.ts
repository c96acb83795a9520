import type { Chess } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { ChildNode, makeOutcome, Node } from 'chessops/pgn';
import { makeSan } from 'chessops/san';
import { NULL_MOVE, type PgnGame, type PgnMove, playNullMove } from '../../pgn/read';
import { positionOf } from '../../rules/fen';
import { moveFromUci, playUci, uciOf } from '../../rules/moves';

/** The moves from the start of a game to one place in its tree. */
export type Path = readonly ChildNode<PgnMove>[];

export function gameFrom(startFen = INITIAL_FEN): PgnGame {
  const headers = new Map<string, string>();
  if (startFen !== INITIAL_FEN) headers.set('SetUp', '1').set('FEN', startFen);
  return { headers, startFen, moves: new Node() };
}

function tipOf(game: PgnGame, path: Path): Node<PgnMove> {
  return path.at(-1) ?? game.moves;
}

/** The path, carried on to the end of its line. */
export function wholeLine(game: PgnGame, path: Path): Path {
  return [...path, ...tipOf(game, path).mainlineNodes()];
}

export function positionAt(game: PgnGame, path: Path): Chess {
  const position = positionOf(game.startFen);
  for (const { data } of path) advance(position, data);
  return position;
}

export function pathTo(game: PgnGame, target: ChildNode<PgnMove>): Path {
  const parents = new Map<Node<PgnMove>, Node<PgnMove>>();
  const nodes = [game.moves];
  for (const node of nodes) {
    for (const child of node.children) parents.set(child, node);
    nodes.push(...node.children);
  }
  const path: ChildNode<PgnMove>[] = [];
  for (let node: Node<PgnMove> | undefined = target; node instanceof ChildNode; node = parents.get(node))
    path.push(node);
  return path.reverse();
}

/** Follows the move if the tree has it, and otherwise adds it as a variation. */
export function addMove(game: PgnGame, path: Path, written: string): Path {
  const position = positionAt(game, path);
  const move = moveFromUci(position, written);
  if (!move) return path;
  const uci = uciOf(position, move);
  const { children } = tipOf(game, path);
  const node = children.find(({ data }) => data.uci === uci) ?? new ChildNode({ uci, san: makeSan(position, move) });
  if (!children.includes(node)) {
    children.push(node);
    if (wholeLine(game, []).at(-1) === node) retag(game);
  }
  return [...path, node];
}

export function canPromote(game: PgnGame, path: Path): boolean {
  const isVariation = path.some((node, index) => (path[index - 1] ?? game.moves).children[0] !== node);
  return isVariation && !wholeLine(game, path).some(isNullMove);
}

export function promote(game: PgnGame, path: Path): Path {
  path.forEach((node, index) => {
    const parent = path[index - 1] ?? game.moves;
    parent.children = [node, ...parent.children.filter((child) => child !== node)];
  });
  retag(game);
  return path;
}

export function deleteFrom(game: PgnGame, path: Path): Path {
  const before = path.slice(0, -1);
  const parent = tipOf(game, before);
  parent.children = parent.children.filter((child) => child !== path.at(-1));
  // A variation may now be the main line, where no null move can stand.
  for (let node: Node<PgnMove> | undefined = game.moves; node; node = node.children[0]) {
    while (node.children[0] && isNullMove(node.children[0])) node.children.shift();
  }
  retag(game);
  return before;
}

/** After the main line has changed, puts right the tags that it would contradict. */
function retag(game: PgnGame): void {
  const line = wholeLine(game, []);
  const end = positionAt(game, line);
  if (end.isCheckmate() || end.isStalemate()) game.headers.set('Result', makeOutcome(end.outcome()));
  if (game.headers.has('PlyCount')) game.headers.set('PlyCount', String(line.length));
}

function isNullMove({ data }: ChildNode<PgnMove>): boolean {
  return data.uci === NULL_MOVE;
}

function advance(position: Chess, { uci }: PgnMove): Chess {
  if (uci === NULL_MOVE) playNullMove(position);
  else playUci(position, uci);
  return position;
}
