import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { paletteOf } from './palette';

const theme = readFileSync(new URL('../../../../packages/ui/src/theme.css', import.meta.url), 'utf8');
/** A token's light and dark values, or its one value. */
const token = (name) => new RegExp(`--color-${name}: .*`).exec(theme)[0].match(/#\w{6}/g);

function luminance(hex) {
  const [r, g, b] = hex.match(/\w\w/g).map((pair) => ((Number.parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}
function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test('without a colour, the palette is the theme’s', () => {
  expect(Object.values(paletteOf(null))).toEqual([...token('felt'), ...token('felt-deep'), ...token('primary')]);
});

test('whatever the colour, text has WCAG’s 4.5 to 1, by day and by night', () => {
  const grounds = ['canvas', 'surface', 'raised', 'sunken', 'on-primary'].map(token);
  const onFelt = [...token('cream'), ...token('lamp')];
  let least = 21;
  for (let number = 0; number < 4096; number++) {
    const colour = `#${number.toString(16).padStart(3, '0').replace(/./g, '$&$&')}`;
    const { felt, feltDeep, primaryByDay, primaryByNight } = paletteOf(colour);
    least = Math.min(
      least,
      ...grounds.flatMap(([day, night]) => [contrast(primaryByDay, day), contrast(primaryByNight, night)]),
      ...onFelt.flatMap((text) => [contrast(text, felt), contrast(text, feltDeep)]),
    );
  }
  expect(least).toBeGreaterThan(4.5);
});

test('the hue is kept', () => {
  expect(paletteOf('#ff0000').felt).toMatch(/^#[89]\w0000$/);
});
