import { memo, type ReactElement } from 'react';
import { OSTRICHES } from '../../rules/race';
import { hasRock, LANES, ROWS_PER_TILE, squaresOf, type Track, tileAt } from '../../rules/track';
import { type Ground, legAt, middleOf, nestOf, PODIUM_STEPS, patchOf, podiumOf, sidesOf } from './geometry';
import { NEST, Placed, ROCK, Scenery } from './scenery';

const SAND = { straight: ['#f3dba4', '#ebcd8c'], curve: ['#eab98a', '#e2ab77'] };
const CHEQUERS = Array.from({ length: 20 }, (_, index) => ({ row: index % 2, column: index >> 1 }));
const PODIUM_FLOOR = 0.38;

const band = (index: number, of: number): [number, number] => [index / of, (index + 1) / of];

/** Everything that never moves. Curves are redder, since no lane can be changed on them. */
export const TrackArt = memo(function TrackArt({ ground, track }: { ground: Ground; track: Track }): ReactElement {
  const { left, top, width, height, finish } = ground;
  const squares = squaresOf(track);
  const legs = [ground.start, ...ground.legs, finish];
  const podium = podiumOf(ground);
  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden className="absolute inset-0 size-full">
      <rect x={left} y={top} width={width} height={height} fill="#c9bd68" />
      <Scenery ground={ground} />
      <path
        d={legs.map((leg) => patchOf(ground, leg, [0, 1], [0, 1])).join('')}
        fill="#e6c27f"
        stroke="#9a6a2c"
        strokeWidth="0.05"
        strokeLinejoin="round"
        paintOrder="stroke"
      />
      {squares.map(({ row, lane }) => {
        const sand = tileAt(track, row)?.shape === 'straight' ? SAND.straight : SAND.curve;
        const outline = patchOf(
          ground,
          legAt(ground, row),
          band(row % ROWS_PER_TILE, ROWS_PER_TILE),
          band(lane, LANES.length),
        );
        return (
          <path key={`${row} ${lane}`} d={outline} fill={sand[(row + lane) % 2]} stroke="#b98a45" strokeWidth="0.008" />
        );
      })}
      {CHEQUERS.map(({ row, column }) => (
        <path
          key={`${row} ${column}`}
          d={patchOf(ground, [finish[0]], band(row, 16), band(column, 10))}
          fill={(row + column) % 2 ? '#fff8ea' : '#2b2320'}
        />
      ))}
      <path
        d={legs.map((leg) => sidesOf(ground, leg)).join('')}
        fill="none"
        stroke="#9a6a2c"
        strokeWidth="0.04"
        strokeLinecap="round"
      />
      {PODIUM_STEPS.map(({ x, y }, place) => (
        <g key={x} transform={`translate(${podium.x + x} ${podium.y + y + 0.09}) scale(0.01)`}>
          <rect x="-14" width="28" height={100 * (PODIUM_FLOOR - y - 0.09)} rx="2" fill="#7a4a28" stroke="#4f2e16" />
          <text y="12" textAnchor="middle" fontSize="12" fontWeight="900" fill="#f2b84b">
            {['I', 'II', 'III'][place]}
          </text>
        </g>
      ))}
      {OSTRICHES.map((ostrich) => (
        <Placed key={ostrich} at={nestOf(ground, ostrich)}>
          {NEST}
        </Placed>
      ))}
      {squares
        .filter((square) => hasRock(track, square))
        .map((square) => (
          <Placed key={`${square.row} ${square.lane}`} at={middleOf(ground, square)}>
            {ROCK}
          </Placed>
        ))}
    </svg>
  );
});
