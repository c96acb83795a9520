import { Command } from 'commander';
import { DataFolder } from '../club/data-folder';
import { dataOption } from '../options';

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('Check a club and its machine, and say how to mend what is wrong; the club may be running')
    .addOption(dataOption())
    .option('--json', 'print JSON')
    .action(async ({ data, json }: { data: string; json?: boolean }) => {
      const { examine } = await import('../doctor/examine');
      const checks = await examine(new DataFolder(data));
      const lines = checks.map(({ id, ok, detail }) => `${(ok ? 'ok' : 'MEND').padEnd(5)} ${id.padEnd(9)} ${detail}`);
      console.log(json ? JSON.stringify({ checks }) : lines.join('\n'));
      if (checks.some(({ ok }) => !ok)) process.exitCode = 1;
    });
}
