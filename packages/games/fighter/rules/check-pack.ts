import { timed } from '../lua/timed';
import { FENCED_MARK, type PackFiles } from '../pack/archive';
import { type Fault, PackError } from '../pack/fault';
import { pngFault } from '../pack/formats/png';
import { recordingFault } from '../pack/formats/recording';
import { loadPack } from '../pack/load';
import type { LoadedPack } from '../pack/model';
import { tryOut } from './trial';

type Breathe = () => Promise<void>;

async function mediaFaults(pack: LoadedPack, breathe?: Breathe): Promise<Fault[]> {
  const images =
    pack.kind === 'stage' ? pack.layers.map(({ image }) => image) : [pack.art.type === 'sheet' && pack.art.image];
  const sounds = pack.kind === 'stage' ? [] : [...pack.sounds.values()];
  const faults: Fault[] = [];
  for (const [place, bytes] of pack.files) {
    const message = images.includes(place)
      ? await pngFault(bytes, breathe)
      : sounds.includes(place) && recordingFault(bytes);
    if (message) faults.push({ place, message });
  }
  return faults;
}

/**
 * The one check of a new pack, for the console, the packs folder, the command line and the preview. It throws a
 * `PackError` if the pack does not even load, and awaits `breathe` often, so that a server's matches go on meanwhile.
 * A stored pack is only loaded, so this can grow stricter without harm to any replay.
 */
export async function examinePack(
  files: PackFiles,
  breathe?: Breathe,
): Promise<{ pack: LoadedPack; trouble?: PackError }> {
  const hasScript = [...files.keys()].some((path) => /\.lua$/i.test(path));
  const pack = await loadPack(hasScript ? new Map([...files, [FENCED_MARK, new Uint8Array()]]) : files);
  const faults = [
    ...(await mediaFaults(pack, breathe)),
    ...(pack.kind === 'fighter' ? await tryOut({ ...pack, script: pack.script && timed(pack.script) }, breathe) : []),
  ];
  return { pack, trouble: faults.length > 0 ? new PackError(faults) : undefined };
}
