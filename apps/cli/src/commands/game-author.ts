import { KIT_VERSION } from '@ludoteca/catalog/format';
import { inInstallation } from '@ludoteca/catalog/installation';
import { Command } from 'commander';
import { ensureNewId, scaffold } from '../authoring/scaffold';
import { wholeNumber } from '../options';

/** Not a club's usual port, since the author may be running one. */
const SCRATCH_PORT = 3100;

/** For an editor, and for `tsc`. A game is built without it. */
const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'Preserve',
    moduleResolution: 'Bundler',
    jsx: 'react-jsx',
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

export function newCommand(): Command {
  return new Command('new')
    .description('Make a small working game in the folder ./<id>')
    .argument('<id>', 'small letters, digits and dashes')
    .action((id: string) => {
      ensureNewId(id);
      const manifest = { name: `ludoteca-${id}`, version: '0.1.0', type: 'module', ludoteca: { kit: KIT_VERSION } };
      scaffold(inInstallation('dist/kit/template'), id, id, { 'package.json': manifest, 'tsconfig.json': TSCONFIG });
      console.log(`Made ${id}/rules.ts and ${id}/screen.tsx. Try them with "npx ludoteca game dev ${id}".`);
    });
}

export function checkCommand(): Command {
  return new Command('check')
    .description('Run the conformance suite on a game, and check its messages')
    .argument('<dir>', 'the game’s folder')
    .action(async (folder: string) => {
      const { checkGame } = await import('../authoring/check-game');
      await checkGame(folder, console.log);
    });
}

export function devCommand(): Command {
  return new Command('dev')
    .description('Run a scratch club with a game and its inspector, reloading on change')
    .argument('<dir>', 'the game’s folder')
    .option('--port <port>', 'the club’s port', wholeNumber(1, 65_535), SCRATCH_PORT)
    .action(async (folder: string, { port }: { port: number }) => {
      const { runScratchClub } = await import('../authoring/scratch-club');
      await runScratchClub(folder, port);
      // A start that was interrupted may still be waiting for something.
      process.exit(0);
    });
}
