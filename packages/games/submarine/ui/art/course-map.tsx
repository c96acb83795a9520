import { memo, type ReactElement, type ReactNode } from 'react';
import { UNIT } from '../../rules/arithmetic';
import { type CourseId, courseOf, PLANS } from '../../rules/courses';
import { PALETTES } from './colours';
import { outlinesOf, pathOf } from './outline';

const SHOWN_SKY = 200;
/** Water stops under the rock of the rim, or a hairline of it would show round the map. */
const INSET = 32;

const Ground = memo(function Ground({ id }: { id: CourseId }): ReactElement {
  const { plan, terrain, checkpoints } = courseOf(id);
  const { sky, water, rock } = PALETTES[plan.scenery];
  const { width, depth } = plan;
  const line = Math.max(width, depth) / 130;
  return (
    <>
      <rect x={INSET} y={-SHOWN_SKY} width={width - 2 * INSET} height={SHOWN_SKY} fill={sky[1]} />
      <rect x={INSET} width={width - 2 * INSET} height={depth - INSET} fill={water[0]} />
      {[...checkpoints.entries()].map(([index, { from, to }]) => {
        const finish = index === checkpoints.length - 1;
        const path = `M${from.x / UNIT} ${from.y / UNIT}L${to.x / UNIT} ${to.y / UNIT}`;
        return (
          <g key={index} strokeWidth={finish ? line * 2 : line}>
            <path d={path} stroke={finish ? '#fff' : '#ffffff90'} />
            {finish && <path d={path} stroke="#1b2433" strokeDasharray={line * 2} />}
          </g>
        );
      })}
      <path d={`M0 -400H${width}V${depth}H0Z${pathOf(outlinesOf(terrain), 3)}`} fillRule="evenodd" fill={rock[3]} />
    </>
  );
});

/** A whole course from afar. Children are drawn over it, in the course's pixels. */
export function CourseMap(props: { id: CourseId; className?: string; children?: ReactNode }): ReactElement {
  const { width, depth } = PLANS[props.id];
  return (
    <svg aria-hidden viewBox={`0 ${-SHOWN_SKY} ${width} ${depth + SHOWN_SKY}`} className={props.className}>
      <svg
        aria-hidden
        y={-SHOWN_SKY}
        width={width}
        height={depth + SHOWN_SKY}
        viewBox={`0 ${-SHOWN_SKY} ${width} ${depth + SHOWN_SKY}`}
      >
        <Ground id={props.id} />
      </svg>
      {props.children}
    </svg>
  );
}
