import type { PgnGame } from '../pgn/read';
import { writePgn } from '../pgn/write';

export function downloadPgn(game: PgnGame): void {
  const name = ['White', 'Black', 'Date'].map((tag) => game.headers.get(tag) ?? '').join(' ');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writePgn(game)], { type: 'application/x-chess-pgn' }));
  link.download = `${
    name
      .match(/[\p{L}\d]+/gu)
      ?.join('-')
      .slice(0, 80) ?? 'game'
  }.pgn`;
  link.click();
  // Safari reads the address a moment after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
