import { turnConformance } from '@ludoteca/engine/conformance';
import { test } from 'vitest';
import { randomBot } from '../bots/random';
import ostrich from '.';
import { isOver } from './race';
import { PREDICTIONS } from './score';
import { view } from './view';

const harness = {
  matches: 2,
  scenarios: [
    { seats: 2 },
    { seats: 3, options: { track: 'nuba', redDice: 5, doubling: 'last' } },
    { seats: 5, options: { track: 'random', tiles: 7 } },
  ],
  legalAction: (state, seat, random) => randomBot.choose({ view: view(state, seat), seat, random }),
  changeSecrets: (state, viewer, random) => ({
    ...state,
    predictions: state.predictions.map((own, seat) =>
      seat === viewer || isOver(state.race) ? own : random.pick(PREDICTIONS),
    ),
  }),
};

test.each(turnConformance(ostrich, harness))('$name', ({ run }) => run());
