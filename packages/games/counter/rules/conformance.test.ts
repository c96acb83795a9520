import { turnConformance } from '@ludoteca/engine/conformance';
import { test } from 'vitest';
import counter from '.';

const harness = {
  scenarios: [{ seats: 2, options: { until: 20 } }],
  legalAction: () => ({ type: 'add' }),
  changeSecrets: null,
};

test.each(turnConformance(counter, harness))('$name', ({ run }) => run());
