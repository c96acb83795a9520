import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { type Pack, type PackSupport, type Refusal, refuse } from '@ludoteca/engine';
import { type PackFiles, unzipPack, zipPack } from '../pack/archive';
import { PackError } from '../pack/fault';
import { loadPack } from '../pack/load';
import type { LoadedPack } from '../pack/model';
import { inLanguage } from '../pack/text';
import { examinePack } from '../rules/check-pack';
import { choosePacks } from '../rules/choose-packs';
import { optionsSchema } from '../rules/options';
import { readBuiltIn } from './built-in';
import { readFolder } from './folder';

/** Throws a `PackError` that names every fault found. */
export async function checkPack(files: PackFiles): Promise<LoadedPack> {
  const { pack, trouble } = await examinePack(files, setImmediate);
  if (trouble) throw trouble;
  return pack;
}

function seal({ kind, id, name, files }: LoadedPack): Pack {
  const bytes = zipPack(files);
  return { kind, id, name: inLanguage(name), hash: createHash('sha256').update(bytes).digest('hex'), bytes };
}

async function orRefusal<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PackError) return refuse('invalid-pack', error.message);
    throw error;
  }
}

let builtIn: Promise<Pack[]> | undefined;

export const packs: PackSupport = {
  builtIn: () => (builtIn ??= readBuiltIn().then(async (all) => (await Promise.all(all.map(loadPack))).map(seal))),
  inspect: (archive) => orRefusal(async () => seal(await checkPack(unzipPack(archive)))),
  archive: (folder) => orRefusal(async () => zipPack(await readFolder(folder))),
  choose: (installed, options) => choosePacks(installed, optionsSchema.parse(options)),
};
