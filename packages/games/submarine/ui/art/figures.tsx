import { type ReactElement, useId } from 'react';
import type { Craft } from '../../rules/loadout';
import { drawingOf, FRAME, type Shape } from './hulls';

type Looks = Pick<Craft, 'model' | 'paint'>;

export function Shapes({ shapes, transform }: { shapes: readonly Shape[]; transform?: string }): ReactElement {
  return (
    <g transform={transform} strokeLinecap="round" strokeLinejoin="round">
      {[...shapes.entries()].map(([order, { path, fill = 'none', stroke, width }]) => (
        <path key={order} d={path} fill={fill} stroke={stroke} strokeWidth={width} />
      ))}
    </g>
  );
}

/** A submarine inside a larger picture. */
export function SubmarineShapes({ model, paint, transform }: Looks & { transform?: string }): ReactElement {
  const clip = useId();
  const { behind, hull, skin, front } = drawingOf(model, paint);
  return (
    <g transform={transform}>
      <clipPath id={clip}>
        <path d={hull} />
      </clipPath>
      <Shapes shapes={behind} />
      <g clipPath={`url(#${clip})`}>
        <Shapes shapes={skin} />
      </g>
      <Shapes shapes={front} />
    </g>
  );
}

export function SubmarineFigure({ model, paint, className }: Looks & { className?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox={`${FRAME.x} ${FRAME.y} ${FRAME.width} ${FRAME.height}`} className={className}>
      <SubmarineShapes model={model} paint={paint} />
    </svg>
  );
}
