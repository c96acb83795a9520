import { useLanguage } from '@ludoteca/ui';
import { charToRole } from 'chessops/util';
import { useTranslations } from 'next-intl';
import { type Alphabet, translateSan } from '../../pgn/notation';

/** Half-moves since the standard start, by a FEN's own counter: even when White is to move. */
export function plyOf(fen: string): number {
  const [, turn, , , , moveNumber] = fen.split(' ');
  return 2 * (Number(moveNumber) - 1) + (turn === 'b' ? 1 : 0);
}

export function moveNumberAt(ply: number): string {
  return `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '…'}`;
}

export interface MoveText {
  alphabet: Alphabet;
  /** With the piece letters of the reader's language. */
  written(san: string): string;
  /** In words, for a screen reader. */
  spoken(san: string): string;
}

export function useMoveText(): MoveText {
  const t = useTranslations('games.chess');
  const alphabet = useLanguage() === 'en' ? 'english' : 'spanish';
  function word(part: string): string {
    const signs: Record<string, string> = {
      'O-O-O': 'long',
      'O-O': 'short',
      x: 'takes',
      '=': 'promotes',
      '+': 'check',
      '#': 'mate',
    };
    if (signs[part]) return t(`spoken.${signs[part]}`);
    return /^[KQRBN]$/.test(part) ? t(`pieces.${charToRole(part)}`) : part;
  }
  return {
    alphabet,
    written: (san) => translateSan(san, alphabet),
    spoken: (san) => (san.match(/O-O-O|O-O|[a-h][1-8]|./g) ?? []).map(word).join(' '),
  };
}
