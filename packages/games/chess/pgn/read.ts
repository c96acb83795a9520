import { Chess } from 'chessops/chess';
import { ChildNode, type Game, Node, type PgnNodeData, parseVariant } from 'chessops/pgn';
import { makeSanAndPlay } from 'chessops/san';
import { opposite } from 'chessops/util';
import { fenOf, readFen } from '../rules/fen';
import { uciOf } from '../rules/moves';
import { type GameFault, MAX_GAMES, MAX_NESTING, PgnFileError } from './faults';
import { type Alphabet, readMove } from './notation';
import { type RawGame, resultOf, scanGames, type Token } from './scan';

export const NULL_MOVE = '0000';

export interface PgnMove extends PgnNodeData {
  uci: string;
}

export interface PgnGame extends Game<PgnMove> {
  startFen: string;
}

/** One game of a file, with the length and last position of its main line, or else what is wrong with it. */
export type Reading = { number: number; tags: ReadonlyMap<string, string>; source: string; alphabet: Alphabet } & (
  | { game: PgnGame; plies: number; fen: string }
  | { fault: GameFault }
);

/** A line of play that is being read. */
interface Branch {
  position: Chess;
  node: Node<PgnMove>;
  /** Where a variation would start: before the last move. */
  before?: { position: Chess; node: Node<PgnMove> };
  last?: PgnMove;
  /** Comments that come before the line's first move. */
  preface: string[];
  plies: number;
}

const NULL_MOVES = ['--', 'Z0', '0000', '@@@@'];
const CHESS960 = /960|fischer|freestyle/i;

/** Reads a game at a time, so that a caller can pause between them. `usual` settles a game whose only piece is R. */
export function* readPgn(text: string, usual: Alphabet = 'english'): Generator<Reading> {
  let number = 0;
  let alphabet = usual;
  for (const raw of scanGames(text)) {
    if (++number > MAX_GAMES) throw new PgnFileError('too-many-games');
    const evident = evidentAlphabet(raw.tokens);
    alphabet = evident ?? alphabet;
    let read = readGame(raw, alphabet);
    if ('fault' in read && !evident) {
      const other = readGame(raw, alphabet === 'english' ? 'spanish' : 'english');
      if ('game' in other) read = other;
    }
    yield { number, tags: raw.tags, source: text.slice(raw.start, raw.end), alphabet, ...read };
  }
  if (number === 0) throw new PgnFileError('no-games');
}

/** Passes the turn, as annotators do to show a threat. */
export function playNullMove(position: Chess): void {
  if (position.turn === 'black') position.fullmoves++;
  position.halfmoves++;
  position.epSquare = undefined;
  position.turn = opposite(position.turn);
}

export function moveNumber({ fullmoves, turn }: Chess): string {
  return `${fullmoves}${turn === 'white' ? '.' : '...'}`;
}

/** The alphabet that most of the piece letters belong to. R belongs to both, and so says nothing. */
function evidentAlphabet(tokens: readonly Token[]): Alphabet | null {
  const count = (letters: RegExp) => tokens.filter((token) => token.type === 'word' && letters.test(token.text)).length;
  const [english, spanish] = [count(/[KQBN]/), count(/[DTAC]/)];
  if (english + spanish === 0) return null;
  return spanish > english ? 'spanish' : 'english';
}

function readGame(
  raw: RawGame,
  alphabet: Alphabet,
): { game: PgnGame; plies: number; fen: string } | { fault: GameFault } {
  const start = raw.fault ?? startOf(raw.tags);
  if ('cause' in start) return { fault: start };
  const game: PgnGame = { headers: headersOf(raw, start), startFen: fenOf(start), moves: new Node() };
  const main: Branch = { position: start, node: game.moves, preface: [], plies: 0 };
  const branches = [main];
  for (const token of raw.tokens) {
    const fault = readToken(token, branches, alphabet);
    if (fault) return { fault };
  }
  if (branches.length > 1)
    return { fault: { cause: 'variation', move: moveNumber(main.before?.position ?? start), text: '' } };
  // What comes before the main line's first move is about the whole game.
  const first = game.moves.children[0]?.data;
  game.comments = first?.startingComments ?? main.preface;
  if (first) first.startingComments = undefined;
  return { game, plies: main.plies, fen: fenOf(main.position) };
}

function readToken(token: Token, branches: Branch[], alphabet: Alphabet): GameFault | null {
  const branch = branches.at(-1) as Branch;
  const here = () => ({ move: moveNumber(branch.position), text: '' });
  switch (token.type) {
    case 'word':
      if (branches.length === 1 && NULL_MOVES.includes(token.text)) return { ...here(), cause: 'null-move' };
      return play(branch, token.text, alphabet);
    case 'comment': {
      const comment = token.text.replace(/\s+/g, ' ').trim();
      if (branch.last) branch.last.comments ??= [];
      if (comment) (branch.last?.comments ?? branch.preface).push(comment);
      return null;
    }
    case 'nag':
      if (branch.last && !branch.last.nags?.includes(token.nag))
        branch.last.nags = [...(branch.last.nags ?? []), token.nag];
      return null;
    case 'open': {
      if (branches.length > MAX_NESTING) return { cause: 'nesting', ...here() };
      if (!branch.before) return { cause: 'variation', ...here() };
      branches.push({ ...branch.before, preface: [], plies: 0 });
      return null;
    }
    case 'close':
      if (branches.length === 1) return { cause: 'variation', ...here() };
      branches.pop();
      return null;
    case 'open-comment':
      return { cause: 'open-comment', ...here() };
    case 'number':
      return null;
  }
}

function play(branch: Branch, text: string, alphabet: Alphabet): GameFault | null {
  const { position: before, node: parent, preface } = branch;
  const position = before.clone();
  let data: PgnMove;
  if (NULL_MOVES.includes(text)) {
    if (before.isCheck()) return { cause: 'illegal', move: moveNumber(before), text };
    playNullMove(position);
    data = { san: '--', uci: NULL_MOVE };
  } else {
    const move = readMove(before, text, alphabet);
    if (typeof move === 'string') return { cause: move, move: moveNumber(before), text };
    data = { uci: uciOf(before, move), san: makeSanAndPlay(position, move) };
  }
  if (preface.length > 0) data.startingComments = preface.splice(0);
  const node = new ChildNode(data);
  parent.children.push(node);
  Object.assign(branch, { position, node, before: { position: before, node: parent }, last: data });
  branch.plies++;
  return null;
}

function startOf(tags: ReadonlyMap<string, string>): Chess | GameFault {
  const variant = tagNamed(tags, 'variant') ?? '';
  const fen = tagNamed(tags, 'fen');
  const isChess960 = CHESS960.test(variant) && !/crazy|atomic|anti|check|hill|horde/i.test(variant);
  if (!isChess960 && variant !== '?' && parseVariant(variant) !== 'chess')
    return { cause: 'variant', text: variant.slice(0, 60) };
  if (!fen) return isChess960 ? { cause: 'no-fen', text: 'Chess960' } : Chess.default();
  const position = readFen(fen);
  return typeof position === 'string' ? { cause: 'fen', text: position } : position;
}

/** The tags, with those that other programs act on in their standard spelling. */
function headersOf({ tags, result }: RawGame, start: Chess): Map<string, string> {
  const headers = new Map([...tags].filter(([name]) => !/^(?:fen|setup|variant)$/i.test(name)));
  headers.set('Result', result && result !== '*' ? result : resultOf(tags.get('Result') ?? ''));
  if (CHESS960.test(tagNamed(tags, 'variant') ?? '')) headers.set('Variant', 'Chess960');
  if (tagNamed(tags, 'fen')) headers.set('SetUp', '1').set('FEN', fenOf(start));
  return headers;
}

function tagNamed(tags: ReadonlyMap<string, string>, name: string): string | undefined {
  return [...tags].find(([key]) => key.toLowerCase() === name)?.[1].trim();
}
