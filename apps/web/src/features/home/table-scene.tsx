import type { ReactElement } from 'react';

const PIPS: Record<number, string> = {
  3: 'M-11-11h0M0 0h0M11 11h0',
  5: 'M-11-11h0M11-11h0M0 0h0M-11 11h0M11 11h0',
};

function Shadow({ width }: { width: number }): ReactElement {
  return <ellipse rx={width / 2} ry={width / 7} cy="2" fill="#06201a" opacity=".4" />;
}

function Pawn({ at, body, shade }: { at: string; body: string; shade: string }): ReactElement {
  return (
    <g transform={at}>
      <Shadow width={70} />
      <path d="M-23-9c2-13 12-18 14-52H9c2 34 12 39 14 52z" fill={body} />
      <path d="M8-9C7-24 4-34 3-61h6c2 34 12 39 14 52z" fill={shade} opacity=".6" />
      <rect x="-28" y="-12" width="56" height="15" rx="7.5" fill={shade} />
      <rect x="-28" y="-14" width="56" height="11" rx="5.5" fill={body} />
      <circle cy="-79" r="18" fill={body} />
      <path d="M13-91A18 18 0 0 1-9-63c15 0 26-13 22-28z" fill={shade} opacity=".6" />
      <rect x="-17" y="-65" width="34" height="8" rx="4" fill={shade} />
      <ellipse cx="-5" cy="-87" rx="6" ry="4" fill="#fff" opacity=".45" />
    </g>
  );
}

function King({ at }: { at: string }): ReactElement {
  return (
    <g transform={at}>
      <Shadow width={92} />
      <path d="M-30-14c4-18 16-24 18-82h24c2 58 14 64 18 82z" fill="#fff0d0" />
      <path d="M12-14C9-34 5-46 4-96h8c2 58 14 64 18 82z" fill="#dcbd8a" />
      <path d="M-14-104c-2-12-11-18-11-28q25-16 50 0c0 10-9 16-11 28z" fill="#fff0d0" />
      <path d="M6-104c2-12 8-20 8-33l11 5c0 10-9 16-11 28z" fill="#dcbd8a" />
      <path d="M0-140v-22m-9 9H9" stroke="#f2b84b" strokeWidth="7" strokeLinecap="round" />
      <rect x="-24" y="-105" width="48" height="10" rx="5" fill="#e8cd9f" />
      <rect x="-37" y="-14" width="74" height="18" rx="9" fill="#c9a56e" />
      <rect x="-37" y="-18" width="74" height="14" rx="7" fill="#fff0d0" />
    </g>
  );
}

function Die({
  at,
  face,
  pips,
  body,
  shade,
}: {
  at: string;
  face: number;
  pips: string;
  body: string;
  shade: string;
}): ReactElement {
  return (
    <g transform={at}>
      <rect x="-21" y="-12" width="46" height="46" rx="12" fill="#06201a" opacity=".35" />
      <rect x="-22" y="-16" width="44" height="45" rx="10" fill={shade} />
      <rect x="-22" y="-22" width="44" height="44" rx="10" fill={body} />
      <path d={PIPS[face]} stroke={pips} strokeWidth="8" strokeLinecap="round" />
    </g>
  );
}

function Rack({ at }: { at: string }): ReactElement {
  return (
    <g transform={at}>
      <Shadow width={150} />
      <rect x="-64" y="-40" width="128" height="36" rx="5" fill="#5c3518" />
      {[7, 8, 9].map((number, place) => (
        <g
          key={number}
          transform={`translate(${(place - 1) * 38} ${place === 2 ? -14 : -6}) rotate(${place === 2 ? 7 : 0})`}
        >
          <rect x="-15" y="-52" width="34" height="52" rx="6" fill="#d3b584" />
          <rect x="-17" y="-54" width="33" height="52" rx="6" fill="#fff4dd" />
          <text y="-24" textAnchor="middle" fontSize="28" fontWeight="900" fill="#b8382a">
            {number}
          </text>
        </g>
      ))}
      <rect x="-70" y="-14" width="140" height="18" rx="5" fill="#9a6134" />
      <path d="M-65-11H65" stroke="#c58a52" strokeWidth="2" strokeLinecap="round" />
    </g>
  );
}

function Counters({
  at,
  count,
  body,
  shade,
}: {
  at: string;
  count: number;
  body: string;
  shade: string;
}): ReactElement {
  const heights = Array.from({ length: count }, (_, level) => level * 8);
  return (
    <g transform={at}>
      <Shadow width={54} />
      {heights.map((height) => (
        <g key={height} transform={`translate(${(height % 3) - 1} ${-height - 6})`}>
          <path d="M-21 0v6a21 8 0 0 0 42 0V0z" fill={shade} />
          <ellipse rx="21" ry="8" fill={body} />
          <ellipse rx="13" ry="4.5" fill="none" stroke={shade} strokeWidth="1.5" />
        </g>
      ))}
    </g>
  );
}

function Lamp(): ReactElement {
  return (
    <g className="origin-[300px_-40px] motion-safe:animate-sway">
      <path d="M236 84h128l216 250H20z" fill="url(#beam)" />
      <circle cx="300" cy="88" r="88" fill="url(#halo)" />
      <path d="M300-40v70" stroke="#c9953a" strokeWidth="4" />
      <ellipse cx="300" cy="84" rx="72" ry="11" fill="#ffe3a1" />
      <circle cx="300" cy="84" r="18" fill="#fffaf0" />
      <rect x="289" y="16" width="22" height="20" rx="5" fill="#c9953a" />
      <path d="M228 84c2-34 34-54 72-54s70 20 72 54q-72-16-144 0z" fill="#c9622f" />
      <path d="M318 32c30 5 52 23 54 52l-28-5c0-20-9-38-26-47z" fill="#a8432b" />
      <path d="M250 62q10-17 30-21" fill="none" stroke="#f0a06a" strokeWidth="5" strokeLinecap="round" />
      <path d="M228 84q72-16 144 0" fill="none" stroke="#f2b84b" strokeWidth="4" strokeLinecap="round" />
    </g>
  );
}

/** A round table under a lamp, with the evening's pieces on it. */
export function TableScene({ className }: { className?: string }): ReactElement {
  return (
    <svg viewBox="0 0 600 400" preserveAspectRatio="xMidYMin meet" aria-hidden className={className}>
      <linearGradient id="beam" x2="0" y2="1">
        <stop stopColor="#ffd682" stopOpacity=".4" />
        <stop offset="1" stopColor="#ffd682" stopOpacity="0" />
      </linearGradient>
      <radialGradient id="halo">
        <stop stopColor="#ffd682" stopOpacity=".55" />
        <stop offset="1" stopColor="#ffd682" stopOpacity="0" />
      </radialGradient>
      <radialGradient id="baize">
        <stop stopColor="#58a878" />
        <stop offset="1" stopColor="#1f6a4e" />
      </radialGradient>
      <path d="M110 350h30l-6 50h-20zM460 350h30l-4 50h-20z" fill="#3f2411" />
      <path d="M14 288v18a286 78 0 0 0 572 0v-18z" fill="#5c3518" />
      <ellipse cx="300" cy="288" rx="286" ry="78" fill="#9a6134" />
      <ellipse cx="300" cy="286" rx="264" ry="66" fill="url(#baize)" stroke="#5c3518" strokeWidth="3" />
      <Lamp />
      <Pawn at="translate(232 258) scale(.8)" body="#3b2a22" shade="#1f1511" />
      <Rack at="translate(418 276) rotate(3)" />
      <King at="translate(296 288)" />
      <Pawn at="translate(168 300) scale(.92)" body="#d96f3a" shade="#a8432b" />
      <Counters at="translate(96 294)" count={4} body="#f2b84b" shade="#b9821f" />
      <Counters at="translate(484 312)" count={2} body="#5aa7d6" shade="#2d6a94" />
      <Die at="translate(244 312) rotate(-14) scale(.82)" face={5} pips="#2d2118" body="#fff4dd" shade="#d3b584" />
      <Die at="translate(372 312) rotate(17) scale(.82)" face={3} pips="#fff4dd" body="#c8402f" shade="#8c271c" />
    </svg>
  );
}
