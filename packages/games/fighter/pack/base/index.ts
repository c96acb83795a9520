import * as z from 'zod';
import { parts, pose } from '../schema/art';
import { repertoire } from '../schema/manifest';
import bareParts from './body.json';
import feedback from './feedback.json';
import movement from './movement.json';
import normals from './normals.json';
import poses from './poses.json';

// What every fighter inherits. These files are part of version 1 of the rules: changing a number changes old replays.

export const BASE = repertoire.parse({
  ...feedback,
  ...movement,
  ...normals,
  states: { ...movement.states, ...normals.states },
});
export const BASE_POSES = z.record(z.string(), pose).parse(poses);
export const BARE_PARTS = parts.parse(bareParts);
