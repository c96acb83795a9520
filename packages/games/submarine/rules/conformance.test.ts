import { realtimeConformance } from '@ludoteca/engine/conformance';
import { test } from 'vitest';
import submarine from '.';

const scenarios = [
  { seats: 1, options: { course: 'coral' } },
  { seats: 2, options: { course: 'random' } },
  { seats: 8, options: { course: 'mill' } },
];

test.each(realtimeConformance(submarine, { scenarios, matches: 1 }))('$name', ({ run }) => run());
