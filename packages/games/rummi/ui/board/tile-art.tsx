import type { ReactElement } from 'react';
import { isFaceUp, type Piece } from '../../rules/drafts';
import { type Colour, colourOf, isJoker, numberOf } from '../../rules/tiles';

export const TILE_WIDTH = 40;
export const TILE_HEIGHT = 54;

/** Each colour has a shape of its own, for players who cannot tell the inks apart. */
const SUITS: Record<Colour, { ink: string; shape: string }> = {
  k: { ink: '#221d1a', shape: 'M16.2 35.7h7.6v7.6h-7.6z' },
  b: { ink: '#1457c4', shape: 'M20 35.1a4.4 4.4 0 1 0 0 8.8a4.4 4.4 0 1 0 0-8.8z' },
  g: { ink: '#0b7d35', shape: 'M20 34.6l5.2 8.8H14.8z' },
  r: { ink: '#d01f22', shape: 'M20 34.2l5 5.3l-5 5.3l-5-5.3z' },
};

const FINISHES = {
  plain: { face: '#fdf5e1', edge: '#c9b48a' },
  /** Just drawn, or just laid. */
  fresh: { face: '#ffe7a3', edge: '#d0a03c' },
  back: { face: '#ead9b4', edge: '#b69d6c' },
};

interface TileArtProps {
  piece: Piece;
  fresh?: boolean;
  /** Width over height, for a tile that is squarer than a real one. */
  aspect?: number;
  className?: string;
}

export function TileArt({ piece, fresh, aspect, className }: TileArtProps): ReactElement {
  const { face, edge } = FINISHES[isFaceUp(piece) ? (fresh ? 'fresh' : 'plain') : 'back'];
  const width = aspect ? aspect * TILE_HEIGHT : TILE_WIDTH;
  const left = (TILE_WIDTH - width) / 2;
  return (
    <svg aria-hidden="true" viewBox={`${left} 0 ${width} ${TILE_HEIGHT}`} className={className}>
      <g transform={`translate(${left})`}>
        <rect x="1.4" y="4" width={width - 2} height="50" rx="6" fill="#000" opacity="0.3" />
        <rect x="1" y="2" width={width - 2} height="50" rx="5.5" fill={edge} />
        <rect x="1" y="0.5" width={width - 2} height="48" rx="5.5" fill={face} />
        <path d="M3 9V6.5q0-4 4-4h24" fill="none" stroke="#fff" strokeWidth="1.2" strokeLinecap="round" opacity="0.8" />
      </g>
      {!isFaceUp(piece) ? (
        <Back ink={edge} />
      ) : isJoker(piece) ? (
        <Jester />
      ) : (
        <g fill={SUITS[colourOf(piece)].ink}>
          <circle cx="20" cy="39.6" r="7.2" fill={edge} opacity="0.22" />
          <text x="19.6" y="28" fontSize="28" fontWeight="900" letterSpacing="-1.2" textAnchor="middle">
            {numberOf(piece)}
          </text>
          <path d={SUITS[colourOf(piece)].shape} />
        </g>
      )}
    </svg>
  );
}

function Back({ ink }: { ink: string }): ReactElement {
  return (
    <g fill="none" stroke={ink} strokeWidth="1.4">
      <rect x="6" y="6" width="28" height="37" rx="3" />
      <path d="M20 13l8 11.5l-8 11.5l-8-11.5z" />
      <circle cx="20" cy="24.5" r="2" fill={ink} />
    </g>
  );
}

function Jester(): ReactElement {
  return (
    <g>
      <path d="M11 24C11 18 9 15.5 5.5 16C8 9.5 17 12 20 23z" fill={SUITS.b.ink} />
      <path d="M29 24C29 18 31 15.5 34.5 16C32 9.5 23 12 20 23z" fill={SUITS.g.ink} />
      <path d="M14.5 23C15 15 17 10 20 7C23 10 25 15 25.5 23z" fill={SUITS.r.ink} />
      <g fill="#e5a321">
        <circle cx="5.8" cy="17.5" r="2.2" />
        <circle cx="34.2" cy="17.5" r="2.2" />
        <circle cx="20" cy="6.5" r="2.2" />
      </g>
      <path d="M11 25v7a9 10 0 0 0 18 0v-7z" fill="#ffdcb0" stroke={SUITS.k.ink} strokeWidth="1.2" />
      <rect x="9.5" y="22" width="21" height="4.4" rx="2.2" fill="#e5a321" />
      <path
        d="M15 31q1.5-2 3 0M22 31q1.5-2 3 0"
        fill="none"
        stroke={SUITS.k.ink}
        strokeWidth="1.4"
        strokeLinecap="round"
      />
      <path d="M15.5 34.5h9a4.5 4.5 0 0 1-9 0z" fill={SUITS.r.ink} />
    </g>
  );
}
