import { type CSSProperties, type ReactElement, useId } from 'react';
import { type Board, COLUMNS, type Place, ROWS } from './rules';

const CELL = 100;
const RIM = 20;
/** Above the frame, where a disc waits to be dropped. */
const SKY = 90;
const FOOT = 34;
const HOLE = 39;
export const WIDTH = COLUMNS * CELL + 2 * RIM;
export const HEIGHT = SKY + ROWS * CELL + 2 * RIM + FOOT;

/** Each seat has an emblem too, so that colour is not the only signal. */
const DISCS = [
  { face: '#e2493b', edge: '#a32a22', emblem: 'M0-17 17 0 0 17-17 0Z' },
  { face: '#ffd04d', edge: '#c48a12', emblem: 'M0-14a14 14 0 1 0 .1 0Z' },
];

const xOf = (column: number): number => RIM + (column + 0.5) * CELL;
const yOf = (row: number): number => SKY + RIM + (ROWS - row - 0.5) * CELL;
const isAt = (one: Place | null, other: Place): boolean => one?.column === other.column && one.row === other.row;

const PLACES = Array.from({ length: COLUMNS * ROWS }, (_, at) => ({
  column: at % COLUMNS,
  row: Math.floor(at / COLUMNS),
}));
const HOLES = PLACES.map(({ column, row }) => `M${xOf(column)} ${yOf(row) - HOLE}a${HOLE} ${HOLE} 0 1 0 .01 0Z`).join(
  '',
);
const FRAME = `M28 ${SKY}H${WIDTH - 28}q28 0 28 28V${HEIGHT - FOOT}H0V${SKY + 28}q0-28 28-28Z`;

function Disc({ seat }: { seat: number }): ReactElement {
  const { face, edge, emblem } = DISCS[seat] ?? {};
  return (
    <>
      <circle r="43" fill={edge} />
      <circle r="32" fill={face} />
      <path d={emblem} fill="none" stroke={edge} strokeWidth="6" strokeLinejoin="round" />
      <path
        d="M-24-11A26 26 0 0 1-8-25"
        fill="none"
        stroke="#fff"
        strokeOpacity=".55"
        strokeWidth="4"
        strokeLinecap="round"
      />
    </>
  );
}

interface FrameProps {
  board: Board;
  /** Whether the last disc has only just been dropped. */
  isFalling?: boolean;
  /** The disc that waits above a column. */
  held?: { seat: number; column: number } | null;
  label?: string;
}

/** The discs lie between the frame's back and its front, which has the holes. */
export function Frame({ board: { columns, last, line }, isFalling, held, label }: FrameProps): ReactElement {
  const paint = useId();
  const isWinning = (place: Place): boolean => line.some((each) => isAt(each, place));
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label} aria-hidden={!label} className="four-frame">
      <linearGradient id={paint} x2="0" y2="1">
        <stop stopColor="#3f86d1" />
        <stop offset="1" stopColor="#235a9c" />
      </linearGradient>
      <path d={FRAME} fill="#10294a" />
      {held && (
        <g className="four-held" style={{ translate: `${xOf(held.column)}px ${SKY / 2}px` }}>
          <Disc seat={held.seat} />
        </g>
      )}
      {PLACES.map((place) => {
        const seat = columns[place.column]?.[place.row];
        const fall = { '--from': `${SKY / 2 - yOf(place.row)}px` } as CSSProperties;
        return (
          seat !== undefined && (
            <g key={`${place.column} ${place.row}`} transform={`translate(${xOf(place.column)} ${yOf(place.row)})`}>
              <g style={fall} className={isFalling && isAt(last, place) ? 'four-falling' : undefined}>
                <g className={line.length > 0 && !isWinning(place) ? 'four-dimmed' : undefined}>
                  <Disc seat={seat} />
                </g>
              </g>
            </g>
          )
        );
      })}
      <path d={FRAME + HOLES} fill={`url(#${paint})`} fillRule="evenodd" />
      <path d={HOLES} fill="none" stroke="#173f73" strokeWidth="4" />
      <path d={`M30 ${SKY + 7}H${WIDTH - 30}`} stroke="#fff" strokeOpacity=".3" strokeWidth="5" strokeLinecap="round" />
      <rect y={HEIGHT - FOOT - 6} width={WIDTH} height={FOOT + 6} rx="14" fill="#7a4a28" />
      <rect x="8" y={HEIGHT - FOOT - 2} width={WIDTH - 16} height="8" rx="4" fill="#a16a3c" />
      {(line.length > 0 ? line : last ? [last] : []).map(({ column, row }) => (
        <circle
          key={`${column} ${row}`}
          cx={xOf(column)}
          cy={yOf(row)}
          r={HOLE + 3}
          className={line.length > 0 ? 'four-ring four-won' : 'four-ring'}
        />
      ))}
    </svg>
  );
}
