import { type GameFault, MAX_GAME_TOKENS } from './faults';
import { nagOf } from './glyphs';
import { looksLikeMove } from './notation';

// chessops's own scanner skips whatever it does not know, and so reads the Spanish Cf3 as the pawn move f3. This one
// keeps every word, for the reader to understand or to name.

export type Token =
  | { type: 'word' | 'comment'; text: string }
  | { type: 'nag'; nag: number }
  | { type: 'number' | 'open' | 'close' | 'open-comment' };

/** A game split from its file, before any move is checked. */
export interface RawGame {
  tags: Map<string, string>;
  tokens: Token[];
  firstWord?: string;
  /** A move number came before the first word. */
  isNumbered?: boolean;
  result?: string;
  fault?: GameFault;
  /** Where it lies in the text. */
  start: number;
  end: number;
}

const FILLER = /^(?:e\.?p\.?|a\.?p\.?|[+#]+|mate|,)$/;

const LEXEME = new RegExp(
  [
    String.raw`(?<space>[\s\ufeff\u200b\x1a]+|(?<=^|\n)%.*|\(D\))`,
    // Failing the standard's form, a value may hold bare quotes and backslashes, or stand in a word processor's quotes.
    String.raw`\[ *(?<tag>\w[\w+#=:-]{0,99})\s*(?:"(?<value>(?:\\.|[^"\\\n]){0,2000})"|["“”](?<loose>.{0,2000}?)["“”]) *\]`,
    String.raw`(?<brokenTag>\[.*)`,
    ';(?<remark>.*)',
    '(?<bracket>[(){])',
    String.raw`(?<result>\*|(?:1 ?[-–—:] ?0|0 ?[-–—:] ?1|(?:1/2|½|0[.,]5)(?: ?[-–—:] ?(?:1/2|½|0[.,]5))?)(?![\w-]))`,
    String.raw`(?<number>[1-9]\d{0,3}(?:[.…]+|(?=[\sA-Za-z♔-♟]))|[.…]+)`,
    String.raw`\$(?<nag>\d{1,3})`,
    String.raw`(?<word>[!?]{1,2}|[^\s(){[;$!?]{1,40}(?:(?<=[18])\([QRBNDTAC]\)[+#]?)?|\S)`,
  ].join('|'),
  'y',
);
/** A comment that runs into the next game's tags was never closed. */
const COMMENT_END = /\}|\n(?=\[[A-Z]\w{0,40} ".{0,2000}"\])/g;

/** Splits a file into its games. Prose between games is passed over. */
export function* scanGames(file: string): Generator<RawGame> {
  const text = file.replaceAll('\r', (_, index: number) => (file[index + 1] === '\n' ? ' ' : '\n'));
  let game = emptyGame(0);
  let depth = 0;
  let afterBlankLine = false;
  function* finish(end: number): Generator<RawGame> {
    if (isGame(game)) yield { ...game, end };
    game = emptyGame(end);
    depth = 0;
  }

  for (let index = 0; index < text.length; ) {
    const start = index;
    LEXEME.lastIndex = start;
    const lexeme = LEXEME.exec(text)?.groups ?? {};
    index = Math.max(LEXEME.lastIndex, start + 1);
    const { space, tag, value, loose = '', brokenTag, remark, bracket, result, number, nag, word } = lexeme;

    if (space !== undefined) {
      afterBlankLine = space.indexOf('\n') !== space.lastIndexOf('\n');
      continue;
    }
    if (tag !== undefined || brokenTag !== undefined) {
      const isRepeated = tag !== undefined && game.tags.has(tag) && (afterBlankLine || tag === 'Event');
      if (isRepeated || game.firstWord !== undefined || game.isNumbered) yield* finish(start);
      if (tag === undefined) game.fault ??= { cause: 'tag', text: text.slice(start, index).trim().slice(0, 60) };
      else game.tags.set(tag, value?.replace(/\\(["\\])/g, '$1') ?? loose);
    } else if (result !== undefined) {
      // Inside a variation, a result is only that line's.
      if (depth === 0) {
        game.result = resultOf(result);
        yield* finish(index);
      }
    } else if (number !== undefined) {
      if (/^1\.?$/.test(number) && depth === 0 && startsAfresh(game, afterBlankLine)) yield* finish(start);
      add(game, { type: 'number' });
    } else if (bracket === '{') {
      COMMENT_END.lastIndex = index;
      const end = COMMENT_END.exec(text)?.index ?? text.length;
      add(game, text[end] === '}' ? { type: 'comment', text: text.slice(index, end) } : { type: 'open-comment' });
      index = end + 1;
    } else if (bracket !== undefined) {
      depth = Math.max(0, depth + (bracket === '(' ? 1 : -1));
      add(game, { type: bracket === '(' ? 'open' : 'close' });
    } else if (remark !== undefined) {
      add(game, { type: 'comment', text: remark });
    } else if (nag !== undefined) {
      add(game, { type: 'nag', nag: Number(nag) });
    } else if (word !== undefined && !FILLER.test(word)) {
      for (const token of tokensIn(word)) add(game, token);
    }
    afterBlankLine = false;
  }
  yield* finish(text.length);
}

export function resultOf(written: string): string {
  if (/^1 ?[-–—:] ?0$/.test(written)) return '1-0';
  if (/^0 ?[-–—:] ?1$/.test(written)) return '0-1';
  return /^(?:1\/2|½|0[.,]5)/.test(written) ? '1/2-1/2' : '*';
}

function emptyGame(start: number): RawGame {
  return { tags: new Map(), tokens: [], start, end: start };
}

/** A sign may stand alone, or be joined to its move as in `Bb5±`. */
function tokensIn(word: string): Token[] {
  const alone = nagOf(word);
  if (alone !== undefined) return [{ type: 'nag', nag: alone }];
  const [, move = '', sign = ''] = /^(.*\w\+??)(\+?\/?[-−=±∓⩲⩱∞□]\/?\+?)$/.exec(word) ?? [];
  const nag = nagOf(sign);
  return nag === undefined
    ? [{ type: 'word', text: word }]
    : [
        { type: 'word', text: move },
        { type: 'nag', nag },
      ];
}

function add(game: RawGame, token: Token): void {
  if (token.type === 'number' && game.firstWord === undefined) game.isNumbered = true;
  if (token.type === 'word') game.firstWord ??= token.text;
  if (game.tokens.length < MAX_GAME_TOKENS) game.tokens.push(token);
  else game.fault ??= { cause: 'too-long', text: '' };
}

/** Whether a first move number opens a new game: after a title, or after a game that gave no result. */
function startsAfresh({ tags, firstWord }: RawGame, afterBlankLine: boolean): boolean {
  return firstWord !== undefined && (afterBlankLine || (tags.size === 0 && !looksLikeMove(firstWord)));
}

function isGame({ tags, tokens, firstWord = '', isNumbered }: RawGame): boolean {
  if (tags.size > 0 || looksLikeMove(firstWord)) return true;
  return isNumbered === true && tokens.some((token) => token.type === 'word' && looksLikeMove(token.text));
}
