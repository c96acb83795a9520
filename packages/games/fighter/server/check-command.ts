import { readFile, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { GameCommand } from '@ludoteca/engine';
import { MANIFEST, type PackFiles, unzipPack } from '../pack/archive';
import { PackError } from '../pack/fault';
import type { FighterPack } from '../pack/model';
import { inLanguage } from '../pack/text';
import { rehearsalsOf } from '../rules/rehearsal';
import { readFolder } from './folder';
import { checkPack } from './packs';

async function readPath(path: string): Promise<PackFiles> {
  if (basename(path) === MANIFEST) return readFolder(dirname(path));
  const isFile = (await stat(path).catch(() => null))?.isFile();
  return isFile ? unzipPack(await readFile(path)) : readFolder(path);
}

function frameData(pack: FighterPack): string[] {
  const rows = rehearsalsOf(pack).map(({ move, strength, startup, active, duration, damage, onHit, onBlock }) => [
    move.state,
    `${move.motion ? `${move.motion} ` : ''}${move.button.length > 2 ? `${'LMH'[strength]}${move.button[0]?.toUpperCase()}` : move.button}`,
    ...[startup || null, active || null, duration, damage || null, onHit, onBlock].map((value) => String(value ?? '-')),
  ]);
  const table = [['move', 'input', 'start-up', 'active', 'total', 'damage', 'on hit', 'on block'], ...rows];
  const width = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table.map((row) =>
    row.map((cell, at) => (at < 2 ? cell.padEnd(width(at)) : cell.padStart(width(at)))).join('  '),
  );
}

export const checkCommand: GameCommand = {
  usage: 'check <dir>',
  description: 'Validate a fighter or stage pack (a folder or a zip), and run each of its moves',
  async run([path = '.']) {
    const pack = await readPath(path)
      .then(checkPack)
      .catch((error: unknown) => {
        throw error instanceof PackError ? new Error(`The pack in ${path} is not valid.\n${error.message}`) : error;
      });
    const summary = pack.kind === 'fighter' ? `${pack.moves.length} moves ran` : `${pack.layers.length} layers`;
    const verdict = `OK: ${pack.kind} "${inLanguage(pack.name)}" (${pack.id}), ${summary}.`;
    console.log([...(pack.kind === 'fighter' ? frameData(pack) : []), verdict].join('\n'));
  },
};
