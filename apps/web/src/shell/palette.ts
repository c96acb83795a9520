import type { CSSProperties } from 'react';

// Contrast depends on luminance alone. So each shade takes the club's hue at the luminance of the theme's own colour,
// and all text is as readable as it was, whatever the club chooses.

/** As in `theme.css`. */
const OWN = { felt: '#17493b', feltDeep: '#0e2f27', primaryByDay: '#1d5c48', primaryByNight: '#f2b84b' };

export type Palette = typeof OWN;

/** Red, green and blue, as amounts of light from 0 to 1. */
function lightOf(hex: string): number[] {
  return [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

function hexOf(light: number[]): string {
  const values = light.map((each) => (each <= 0.0031308 ? each * 12.92 : 1.055 * each ** (1 / 2.4) - 0.055));
  return `#${values
    .map((value) =>
      Math.round(value * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}

function luminanceOf([red = 0, green = 0, blue = 0]: number[]): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour at its brightest, then dimmed or mixed with white until it is as luminous as `like`. */
function shade(colour: string, like: string): string {
  const light = lightOf(colour);
  const peak = Math.max(...light);
  const bright = light.map((each) => (peak === 0 ? 1 : each / peak));
  const [has, wants] = [luminanceOf(bright), luminanceOf(lightOf(like))];
  const adjust = (each: number): number =>
    has >= wants ? (each * wants) / has : each + ((1 - each) * (wants - has)) / (1 - has);
  return hexOf(bright.map(adjust));
}

export function paletteOf(colour: string | null): Palette {
  if (colour === null) return OWN;
  return Object.fromEntries(Object.entries(OWN).map(([name, own]) => [name, shade(colour, own)])) as Palette;
}

/** For the page's root. */
export function paletteStyle(colour: string | null): CSSProperties | undefined {
  if (colour === null) return undefined;
  const { felt, feltDeep, primaryByDay, primaryByNight } = paletteOf(colour);
  return {
    '--color-felt': felt,
    '--color-felt-deep': feltDeep,
    '--club-by-day': primaryByDay,
    '--club-by-night': primaryByNight,
  } as CSSProperties;
}
