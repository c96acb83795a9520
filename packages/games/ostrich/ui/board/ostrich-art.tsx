import type { ReactElement } from 'react';
import type { Ostrich } from '../../rules/race';

/** Each is dark enough for a white number, which is what tells them apart without colour. */
export const COLOURS: Record<Ostrich, string> = {
  1: '#c8372d',
  2: '#1f6fc4',
  3: '#1e7f4a',
  4: '#8344b5',
  5: '#b45f06',
};

const SKIN = '#e08a7c';
const SHADED_SKIN = '#b5675b';
const PLUMAGE = '#2b2320';
const PLUMES = '#fff8ea';

interface OstrichArtProps {
  ostrich: Ostrich;
  scared?: boolean;
  facesLeft?: boolean;
  className?: string;
}

export function OstrichArt({ ostrich, scared = false, facesLeft = false, className }: OstrichArtProps): ReactElement {
  return (
    <svg viewBox="0 0 100 110" aria-hidden className={className} overflow="visible">
      <ellipse cx="50" cy="104" rx="26" ry="5" fill="#4a2c10" opacity="0.28" />
      <g
        transform={facesLeft ? 'translate(100) scale(-1 1)' : undefined}
        fill="none"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path
          data-leg
          d="M44 72 39 87l4 16h8"
          stroke={SHADED_SKIN}
          strokeWidth="4.5"
          style={{ transformOrigin: '44px 72px' }}
        />
        <path
          data-leg
          d="M54 72l-2 15 6 16h9"
          stroke={SKIN}
          strokeWidth="4.5"
          style={{ transformOrigin: '54px 72px' }}
        />
        <path
          d="M28 60C16 62 6 55 7 46c3 2 6 2 8 1-4-4-4-10-1-14 2 4 5 6 8 6 0-4 2-7 5-8 0 7 4 12 9 15z"
          fill={PLUMES}
          stroke="#cdbb9b"
        />
        <g
          style={{ transformOrigin: '68px 56px', rotate: scared ? '141deg' : '0deg' }}
          className="transition-[rotate] duration-500 ease-in motion-reduce:transition-none"
        >
          <path d="M68 56c10-9 2-24 6-41" stroke={SKIN} strokeWidth="7.5" />
          <path d="M73 6l-2-5m5 4V0m3 6 2-4" stroke={PLUMAGE} strokeWidth="1.6" />
          <path d="M82 10l13 4-13 4z" fill="#f0a22e" stroke="#b56d0c" />
          <ellipse cx="76" cy="13" rx="9" ry="7.5" fill={SKIN} />
          <circle cx="77.5" cy="11.5" r="4" fill="#fff" />
          <circle cx="78.5" cy="11.7" r="2.2" fill={PLUMAGE} />
        </g>
        <path
          d="M22 56c0-12 12-18 27-18 16 0 26 8 26 19 0 9-7 17-16 19l-4-2-4 4-5-3-5 2-3-4-6 1C26 70 22 64 22 56z"
          fill={PLUMAGE}
        />
        <path d="M35 40c8-3 20-3 28 0l1 23c-8 7-22 7-30 0z" fill={COLOURS[ostrich]} stroke={PLUMES} strokeWidth="2" />
        <path
          d="M62 106c3-12 10-19 23-19s18 9 20 19c-13 3-30 3-43 0z"
          fill="#d9a95c"
          stroke="#a9772f"
          strokeWidth="1.5"
          style={{ transformOrigin: '84px 106px', scale: scared ? 1 : 0 }}
          className="transition-[scale] delay-300 duration-200 motion-reduce:transition-none"
        />
      </g>
      <text x={facesLeft ? 51 : 49} y="62" textAnchor="middle" fontSize="26" fontWeight="900" fill="#fff">
        {ostrich}
      </text>
    </svg>
  );
}
