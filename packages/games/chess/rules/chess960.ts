export const CHESS960_POSITIONS = 960;

/** Where the two knights go among the five squares that the bishops and the queen leave. */
const KNIGHT_PLACES = ['nn---', 'n-n--', 'n--n-', 'n---n', '-nn--', '-n-n-', '-n--n', '--nn-', '--n-n', '---nn'];

/** A starting position by Scharnagl's numbering, in which 518 is the standard one. */
export function chess960Fen(number: number): string {
  const kingBetweenRooks = [...'rkr'];
  const knights = KNIGHT_PLACES[Math.floor(number / 96)] ?? '';
  const pieces = [...knights].map((place) => (place === 'n' ? place : kingBetweenRooks.shift()));
  pieces.splice(Math.floor(number / 16) % 6, 0, 'q');
  const bishopFiles = [(number % 4) * 2 + 1, (Math.floor(number / 4) % 4) * 2];
  for (const file of bishopFiles.sort((a, b) => a - b)) pieces.splice(file, 0, 'b');
  const rank = pieces.join('');
  return `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w KQkq - 0 1`;
}
