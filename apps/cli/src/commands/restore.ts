import { Command } from 'commander';
import { checkBackup, restoreBackup } from '../backup/restore';
import { DataFolder, type StoreUrls } from '../club/data-folder';
import { outsideStores, withStoresAlone } from '../club/stores';
import { dataOption } from '../options';

async function restore(file: string, { data, force = false }: { data: string; force?: boolean }): Promise<void> {
  const backup = await checkBackup(file);
  const folder = new DataFolder(data);
  if (folder.running()) throw new Error(`A club is running on ${folder.root}. Stop it before you restore.`);
  const work = (stores: StoreUrls) => restoreBackup(stores, backup, { force });
  const outside = await outsideStores();
  const { matches, rows } = await (outside ? work(outside) : withStoresAlone(folder, work));
  console.log(`Restored ${file} (unfinished matches: ${matches}, database rows: ${rows})`);
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('Fill a stopped or new club from a backup')
    .argument('<file>')
    .addOption(dataOption())
    .option('--force', 'replace the data that is already there')
    .action(restore);
}
