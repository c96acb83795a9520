import { Command } from 'commander';
import { DataFolder } from '../club/data-folder';
import { dataOption } from '../options';

export function statusCommand(): Command {
  return new Command('status')
    .description('List the processes of a running club')
    .addOption(dataOption())
    .option('--json', 'print JSON')
    .action(({ data, json }: { data: string; json?: boolean }) => {
      const folder = new DataFolder(data);
      const running = folder.running();
      if (!running) throw new Error(`No club is running on ${folder.root}. Start one, or name its folder with --data.`);
      const processes = running.processes.map(({ name, pid, port }) => ({ name, pid, port }));
      if (json) {
        console.log(JSON.stringify({ url: running.url ?? null, pid: running.owner.pid, processes }));
        return;
      }
      console.log(
        `${running.url ? `Running on ${running.url}` : 'Starting'}, supervised by process ${running.owner.pid}`,
      );
      for (const { name, pid, port } of processes) {
        console.log(`${name.padEnd(12)} process ${String(pid).padEnd(8)} inner port ${port}`);
      }
    });
}
