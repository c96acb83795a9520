import { parseArgs } from 'node:util';
import { FULL_HOUSE, type Recovery, runChaos } from './chaos';
import { FAULTS, schedule } from './faults';

const { values } = parseArgs({
  options: {
    faults: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    doubled: { type: 'boolean', default: false },
    'single-process': { type: 'boolean', default: false },
  },
});
const [count, seed] = [Number(values.faults), Number(values.seed)];
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1 || count > 1000) {
  console.error('Usage: npm run chaos -- [--faults 1 to 1000] [--seed N] [--doubled] [--single-process]');
  process.exit(2);
}

let done = 0;
const report = await runChaos({
  ...FULL_HOUSE,
  seed,
  doubled: values.doubled,
  singleProcess: values['single-process'],
  faults: schedule(seed, count),
  onRecovery: (recovery) => console.error(`${++done}/${count} ${JSON.stringify(recovery)}`),
});

function spread(recoveries: Recovery[], field: 'resumedMs' | 'wholeMs'): string {
  const times = recoveries.flatMap((recovery) => recovery[field] ?? []).sort((a, b) => a - b);
  const seconds = (ms = 0): string => (ms / 1000).toFixed(1);
  return times.length > 0 ? `${seconds(times[times.length >> 1])} (${seconds(times.at(-1))})` : 'not disturbed';
}

console.log('| Fault | Times | Matches resumed, s: median (worst) | Every service answers, s |\n|---|---|---|---|');
for (const fault of FAULTS) {
  const recoveries = report.recoveries.filter((recovery) => recovery.fault === fault);
  if (recoveries.length > 0)
    console.log(
      `| ${fault} | ${recoveries.length} | ${spread(recoveries, 'resumedMs')} | ${spread(recoveries, 'wholeMs')} |`,
    );
}
console.log(
  `\n${report.matches} matches, ${report.acknowledged} acknowledged actions, races put back at most ${report.mostTicksLost} ticks.`,
);
console.log(`${report.violations.length} violations`, ...report.violations.map((violation) => `\n${violation}`));
process.exit(report.violations.length > 0 ? 1 : 0);
