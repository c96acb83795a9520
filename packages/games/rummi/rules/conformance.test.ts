import { turnConformance } from '@ludoteca/engine/conformance';
import { test } from 'vitest';
import { steady } from '../bots/characters';
import rummi from '.';
import { positionOf } from './state';

const harness = {
  scenarios: [{ seats: 2 }, { seats: 4, options: { playOn: true } }, { seats: 3, options: { format: 'contest' } }],
  matches: 2,
  legalAction(state, seat, random) {
    if (state.phase === 'scores') return { type: 'ready' };
    const position = positionOf(state.round, seat);
    if (random.int(10) === 0) return { type: 'draw', table: [...position.table, [random.pick(position.rack)]] };
    const table = steady(position);
    return table ? { type: 'play', table } : { type: 'draw' };
  },
  changeSecrets(state, viewer, random) {
    const { racks, pool } = state.round;
    const hidden = random.shuffle([...pool, ...racks.filter((_, seat) => seat !== viewer).flat()]);
    const dealt = racks.map((rack, seat) => (seat === viewer ? rack : hidden.splice(0, rack.length)));
    return { ...state, round: { ...state.round, racks: dealt, pool: hidden } };
  },
};

test.each(turnConformance(rummi, harness))('$name', ({ run }) => run());
