import { loadScript } from '../lua/script';
import { FENCED_MARK, MANIFEST, type PackFiles } from './archive';
import { compileFighter } from './compile';
import { type Document, missingFile, type Path, readDocument, readText } from './document';
import { type Fault, PackError } from './fault';
import type { FighterPack, LoadedPack, StagePack } from './model';
import { checkReferences } from './references';
import { art as artSchema, type Figure, type Sheet } from './schema/art';
import { type FighterManifest, manifest, type StageManifest } from './schema/manifest';

const PNG_SIGNATURE = 0x89504e47;
/** The largest texture that every WebGL 2 device in common use takes. */
const MAX_IMAGE_SIDE = 4096;

/** Throws a `PackError` that names every fault found. Stored packs must go on loading, so new rules go in `examinePack`. */
export async function loadPack(files: PackFiles): Promise<LoadedPack> {
  const { value, fault } = readDocument(files, MANIFEST, manifest);
  return value.kind === 'stage' ? loadStage({ value, fault }, files) : loadFighter({ value, fault }, files);
}

function refuse(faults: readonly Fault[]): void {
  if (faults.length > 0) throw new PackError(faults);
}

function loadStage({ value, fault }: Document<StageManifest>, files: PackFiles): StagePack {
  refuse(
    value.layers.flatMap(({ image }, index) => {
      const size = image && imageSize(files, image);
      return typeof size === 'string' ? fault(['layers', index, 'image'], size) : [];
    }),
  );
  return { ...value, files };
}

async function loadFighter(document: Document<FighterManifest>, files: PackFiles): Promise<FighterPack> {
  const { value, fault } = document;
  const absent = (file: unknown, ...path: Path) =>
    typeof file === 'string' && !files.has(file) ? [fault(path, missingFile(files, file))] : [];
  refuse([
    ...absent(value.art, 'art'),
    ...absent(value.script, 'script'),
    ...Object.entries(value.sounds).flatMap(([name, sound]) => absent(sound, 'sounds', name)),
  ]);

  const art: Document<Figure | Sheet> =
    typeof value.art === 'string'
      ? readDocument(files, value.art, artSchema)
      : { value: value.art, fault: (path, message) => fault(['art', ...path], message) };
  const script = value.script
    ? await loadScript(
        value.script,
        readText(files, value.script),
        Object.keys(value.variables),
        files.has(FENCED_MARK),
      )
    : undefined;
  refuse([
    ...(art.value.type === 'sheet' ? checkSheet(art.value, art.fault, files) : []),
    ...checkReferences(document, art, script?.functions ?? []),
  ]);
  return { ...compileFighter(value, art.value), script, files };
}

function checkSheet({ image, cell, poses }: Sheet, fault: Document<Sheet>['fault'], files: PackFiles): Fault[] {
  const size = imageSize(files, image);
  if (typeof size === 'string') return [fault(['image'], size)];
  const cells = Math.floor(size.width / cell[0]) * Math.floor(size.height / cell[1]);
  return [
    ...('stance' in poses ? [] : [fault(['poses'], 'A sheet needs a "stance" pose.')]),
    ...Object.entries(poses)
      .filter(([, index]) => index >= cells)
      .map(([name]) => fault(['poses', name], `${image} has only ${cells} cells of this size, counted from 0.`)),
  ];
}

/** The size in a PNG's header, or what is wrong with the file. */
function imageSize(files: PackFiles, path: string): { width: number; height: number } | string {
  const bytes = files.get(path);
  if (!bytes) return missingFile(files, path);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 24 || view.getUint32(0) !== PNG_SIGNATURE) return `"${path}" is not a PNG image.`;
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (Math.max(width, height) > MAX_IMAGE_SIDE) return `"${path}" is over ${MAX_IMAGE_SIDE} pixels wide or high.`;
  return { width, height };
}
