import { fastRandom } from '@ludoteca/engine';
import type { ReactElement } from 'react';
import type { Craft } from '../../rules/loadout';
import { PALETTES, type Plant } from './colours';
import { Shapes, SubmarineShapes } from './figures';
import { PLANTS } from './plants';
import { BUBBLE, FISH } from './things';

const { water, sand, blooms } = PALETTES.lagoon;
const GARDEN = Object.entries<Plant>({
  22: 'kelp',
  70: 'coral',
  118: 'grass',
  365: 'sponge',
  410: 'fan',
  458: 'kelp',
}).map(([x, plant], index) => ({ x, shapes: PLANTS[plant](fastRandom(index), blooms[index % blooms.length] ?? sand) }));

/** A submarine on show, over a sandy bed. */
export function Tank({ model, paint }: Pick<Craft, 'model' | 'paint'>): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 480 230"
      className="w-full"
      style={{ background: `linear-gradient(${water.join()})` }}
    >
      <path d="M110 0h60L110 230H10ZM260 0h36L270 230H190ZM370 0h70L440 230H330Z" fill="#ffffff14" />
      {['translate(420 56)', 'translate(446 74) scale(.8)', 'translate(404 84) scale(.7)'].map((transform) => (
        <g key={transform} opacity="0.4">
          <Shapes shapes={FISH} transform={transform} />
        </g>
      ))}
      {GARDEN.map(({ x, shapes }) => (
        <Shapes key={x} shapes={shapes} transform={`translate(${x} 212)`} />
      ))}
      <path d="M0 206Q80 198 160 212T330 210T480 204V230H0Z" fill={sand} />
      {['translate(88 92) scale(.6)', 'translate(66 66) scale(.45)', 'translate(78 36) scale(.7)'].map((transform) => (
        <Shapes key={transform} shapes={BUBBLE} transform={transform} />
      ))}
      <SubmarineShapes model={model} paint={paint} transform="translate(240 114) rotate(-3) scale(2.4)" />
    </svg>
  );
}
