import { realtimeConformance } from '@ludoteca/engine/conformance';
import { expect, test } from 'vitest';
import dots from '.';

const harness = { scenarios: [{ seats: 1 }, { seats: 4 }] };

test.each(realtimeConformance(dots, harness))('$name', ({ run }) => run());

test('the suite catches a clone that shares part of its state', async () => {
  const game = { ...dots, versions: [{ ...dots.versions[0], clone: (state) => ({ ...state }) }] };
  const check = realtimeConformance(game, harness).find(({ name }) => name.startsWith('rolling back'));
  await expect(check.run()).rejects.toThrow('The runs part');
});
