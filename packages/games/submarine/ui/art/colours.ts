import type { Scenery } from '../../rules/course/format';
import type { Colour } from '../../rules/loadout';

export const PAINTS: Record<Colour, string> = {
  'olive-wood': '#b98546',
  copper: '#d0703c',
  yellow: '#ffcf3f',
  orange: '#ff9330',
  red: '#e5483d',
  pink: '#ff8fb8',
  violet: '#9468e0',
  blue: '#3b7de0',
  turquoise: '#2fd0c0',
  green: '#56b352',
  white: '#f6f1e4',
  charcoal: '#454c59',
};

export const INK = '#1b2433';
export const BRASS = '#f0bf55';
export const GLASS = '#c9f4ff';

export type Plant = 'kelp' | 'grass' | 'coral' | 'fan' | 'sponge' | 'lantern' | 'crystal';

export interface Palette {
  sky: readonly [top: string, horizon: string];
  water: readonly [surface: string, middle: string, bottom: string];
  /** From the rock's skin to its core. */
  rock: readonly [string, string, string, string];
  sand: string;
  plants: readonly Plant[];
  blooms: readonly string[];
}

export const PALETTES: Record<Scenery, Palette> = {
  harbour: {
    sky: ['#7ec3ee', '#fdeccb'],
    water: ['#45bfd3', '#2391b8', '#176a99'],
    rock: ['#9a7d5c', '#82674c', '#6b5440', '#574436'],
    sand: '#f0d9a0',
    plants: ['kelp', 'grass', 'grass', 'sponge'],
    blooms: ['#f09a4a', '#e8c95a'],
  },
  lagoon: {
    sky: ['#6cc6f5', '#e9fbff'],
    water: ['#55dfd2', '#25b0c0', '#1580a8'],
    rock: ['#c2a27a', '#a98a68', '#8d7258', '#735c49'],
    sand: '#fff0c4',
    plants: ['grass', 'coral', 'kelp', 'fan'],
    blooms: ['#ff8fa3', '#ffd166', '#ff9f5a'],
  },
  reef: {
    sky: ['#69b7f0', '#ffe6d6'],
    water: ['#35b8e0', '#1b7cc0', '#154c94'],
    rock: ['#a5677a', '#86536c', '#69425e', '#4e344e'],
    sand: '#fbd5b0',
    plants: ['coral', 'coral', 'fan', 'sponge', 'grass'],
    blooms: ['#ff5a5f', '#ff9ecb', '#ffc145', '#c58bff'],
  },
  ruins: {
    sky: ['#8fb4d6', '#ffe0a8'],
    water: ['#4bbfae', '#22858a', '#134f63'],
    rock: ['#7f8c76', '#667363', '#4f5b52', '#3b4642'],
    sand: '#c4cf8a',
    plants: ['kelp', 'kelp', 'grass', 'sponge'],
    blooms: ['#e0b040', '#d9774a'],
  },
  abyss: {
    sky: ['#4a4f9a', '#ffb38a'],
    water: ['#2f8fc4', '#1c4f94', '#172f6b'],
    rock: ['#6672a3', '#4b5583', '#353d63', '#232945'],
    sand: '#a5b4dc',
    plants: ['lantern', 'lantern', 'fan', 'crystal'],
    blooms: ['#6ff7e8', '#b69cff', '#7cc8ff'],
  },
  volcano: {
    sky: ['#54406b', '#ff9d6b'],
    water: ['#2a7f9c', '#3b4f7d', '#7a3550'],
    rock: ['#c4532f', '#5c3238', '#3d262f', '#281c25'],
    sand: '#f59a48',
    plants: ['crystal', 'sponge', 'lantern'],
    blooms: ['#ffb347', '#ff6b4a', '#ffe08a'],
  },
};
