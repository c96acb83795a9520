import { noteBackups, visitRedis } from '@ludoteca/service-kit/upkeep';
import { Command } from 'commander';
import { createBackup } from '../backup/create';
import { withStores } from '../club/stores';
import { dataOption } from '../options';

export function backupCommand(): Command {
  return new Command('backup')
    .description('Write everything stored, live matches included, to a file; the club may be running')
    .argument('<file>')
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      const { matches, rows } = await withStores(data, async (stores) => {
        const counts = await createBackup(stores, file);
        // The backup is good even if Redis takes no note of it.
        await visitRedis(stores.redisUrl, (redis) => noteBackups(redis, { byHandAt: Date.now() })).catch(() => {});
        return counts;
      });
      console.log(`Wrote ${file} (unfinished matches: ${matches}, database rows: ${rows})`);
    });
}
