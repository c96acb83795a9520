import { fastRandom, type Random } from '@ludoteca/engine';

const ACCENTS = ['#b5503a', '#b07a1e', '#5c8a3a', '#2f8573', '#3a76ad', '#6461b8', '#95519f', '#b04a70'];
const COUNTERS = ['#fff4dd', '#f2b84b', '#2d2118'];

function chanceOf(id: string): Random {
  return fastRandom([...id].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7));
}

/** Always the same for one id. */
export function defaultAccent(id: string): string {
  return chanceOf(id).pick(ACCENTS);
}

/** Counters on a tilted board, laid out by the id so that two games can be told apart. As SVG. */
export function defaultCover(id: string, accent: string): string {
  const random = chanceOf(id);
  const squares = Array.from({ length: 16 }, (_, at) => [(at % 4) * 70 - 140, Math.floor(at / 4) * 70 - 140] as const);
  const shaded = squares
    .filter(([x, y]) => (x + y) % 140 === 0)
    .map(([x, y]) => `<rect x="${x}" y="${y}" width="70" height="70" fill="${accent}" opacity=".45"/>`);
  const counters = random
    .shuffle(squares)
    .slice(0, 7)
    .map(
      ([x, y], at) =>
        `<g transform="translate(${x + 35} ${y + 33})"><circle cy="5" r="26" opacity=".3"/>` +
        `<circle r="26" fill="${COUNTERS[at % COUNTERS.length]}"/>` +
        '<circle r="17" fill="none" stroke="#8a7455" stroke-width="3" opacity=".6"/></g>',
    );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 400" aria-hidden="true">
<rect width="640" height="400" fill="${accent}"/><circle cx="320" cy="200" r="250" fill="#fff" opacity=".12"/>
<g transform="translate(320 198) rotate(${random.int(25) - 12})">
<rect x="-156" y="-146" width="312" height="312" rx="22" opacity=".25"/>
<rect x="-156" y="-156" width="312" height="312" rx="22" fill="#7a4a28"/>
<rect x="-140" y="-140" width="280" height="280" fill="#eedcb8"/>${shaded.join('')}${counters.join('')}
</g></svg>`;
}
