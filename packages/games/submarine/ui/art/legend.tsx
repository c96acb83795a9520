import type { ReactElement, ReactNode } from 'react';
import { FACTORY_PAINT } from '../../rules/loadout';
import { INK, PALETTES } from './colours';
import { Shapes, SubmarineShapes } from './figures';
import { ARROW, BUBBLE, BUOY, COIN, lantern, wheelShapes } from './things';

const ictineo = (transform: string) => (
  <SubmarineShapes model="ictineo" paint={FACTORY_PAINT.ictineo} transform={transform} />
);
const each = (transforms: string[], shapes: typeof COIN) =>
  transforms.map((transform) => <Shapes key={transform} shapes={shapes} transform={transform} />);

const PICTURES = {
  steer: (
    <>
      {ictineo('scale(.5)')}
      {each(
        [0, 90, 180, 270].map((angle) => `rotate(${angle}) translate(${angle % 180 ? 29 : 44}) scale(.26)`),
        ARROW,
      )}
    </>
  ),
  checkpoints: (
    <>
      <path d="M-14-40V40" stroke="#8dffb0" strokeWidth="2" />
      {each(['translate(-14 -28)', 'translate(-14 0)', 'translate(-14 28)'], BUOY)}
      {each(['translate(-42) scale(.4)', 'translate(14) scale(.4)'], ARROW)}
      <path d="M44-40V40" stroke="#fff" strokeWidth="16" />
      <path d="M40-40V40M48-32V40" stroke={INK} strokeWidth="8" strokeDasharray="8" />
    </>
  ),
  hull: (
    <>
      <path d="M60-40H36L26-18L30 2L18 22L22 40H60Z" fill={PALETTES.harbour.rock[2]} />
      {ictineo('translate(-8) scale(.7)')}
      <path d="M28-16l3 10l10-4l-6 9l8 7l-11-1l-3 11l-3-11l-9-3l9-5Z" fill="#ffd166" />
    </>
  ),
  oxygen: (
    <>
      {ictineo('translate(-22 8) rotate(-14) scale(.56)')}
      {each(['translate(28 14)', 'translate(44 -10) scale(.7)', 'translate(20 -20) scale(.6)'], BUBBLE)}
    </>
  ),
  coins: each(['translate(-34 10) scale(.9)', 'translate(0 -6) scale(1.1)', 'translate(34 8) scale(.9)'], COIN),
  currents: (
    <path
      d="M-50-20q20-8 40 0t40 0m-8-6l8 6l-6 8M-32 2q20-8 40 0t40 0m-8-6l8 6l-6 8M-46 24q20-8 40 0t40 0m-8-6l8 6l-6 8"
      fill="none"
      stroke="#fff"
      strokeWidth="2.5"
      strokeLinecap="round"
    />
  ),
  wheels: <Shapes shapes={wheelShapes(100, 4)} transform="rotate(35) scale(.36)" />,
  beacons: <Shapes shapes={lantern(true)} transform="translate(0 5)" />,
} satisfies Record<string, ReactNode>;

export type Topic = keyof typeof PICTURES;

/** A small picture of one rule. */
export function Legend({ topic, className }: { topic: Topic; className?: string }): ReactElement {
  return (
    <svg aria-hidden viewBox="-60 -40 120 80" className={className}>
      <rect x="-60" y="-40" width="120" height="80" fill={PALETTES.harbour.water[1]} />
      {PICTURES[topic]}
    </svg>
  );
}
