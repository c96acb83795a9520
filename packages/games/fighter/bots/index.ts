import type { RealtimeBot } from '@ludoteca/engine';
import type { Assets } from '../rules/assets';
import type { Fight } from '../rules/state';
import { Pilot } from './pilot';
import { type Level, SKILLS } from './skills';

function botOf(level: Level): RealtimeBot<Fight, Assets> {
  return { start: (seat, assets, random) => new Pilot(seat, assets, random, SKILLS[level]) };
}

export const bots = { easy: botOf('easy'), normal: botOf('normal'), hard: botOf('hard') };
