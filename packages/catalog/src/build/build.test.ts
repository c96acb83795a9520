import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inInstallation } from '../installation';
import { buildGame, messagesOf, openBuild, watchGame } from './index';

/** The template's rules and screen, in a folder with nothing installed. */
function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ludoteca-game-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['rules.ts', 'screen.tsx'])
    cpSync(inInstallation(`packages/kit/template/${name}`), join(folder, name));
  writeFileSync(join(folder, 'package.json'), '{}');
  return folder;
}

const textOf = ({ files }, name) => new TextDecoder().decode(files.get(name));
const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

test('two source files make a whole game, which holds no copy of what the club supplies', async () => {
  const built = await buildGame(newFolder());
  const { game, server } = openBuild(built);
  expect(server.bots).toHaveProperty(game.defaultBot);
  expect(messagesOf(built, 'ca').name).toBe(built.manifest.summaries.en.name);
  expect(textOf(built, 'cover.svg')).toContain(built.manifest.accent);
  for (const name of ['server.cjs', 'screen.js'])
    expect(textOf(built, name)).not.toMatch(/\$ZodError|react\.transitional/);
});

test('a screen with no default export is refused', async () => {
  const folder = newFolder();
  edit(join(folder, 'screen.tsx'), 'export default', 'export');
  await expect(buildGame(folder)).rejects.toThrow(/screen\.tsx.*"default"/);
});

test('the hash of the rules follows their code, and not their folder, their comments or the screen', async () => {
  const [first, folder] = [(await buildGame(newFolder())).manifest, newFolder()];
  edit(join(folder, 'rules.ts'), 'export default', '// A comment\nexport default');
  appendFileSync(join(folder, 'screen.tsx'), 'export const more = 1;');
  const restyled = (await buildGame(folder)).manifest;
  expect([restyled.rulesHash === first.rulesHash, restyled.hash === first.hash]).toEqual([true, false]);
  edit(join(folder, 'rules.ts'), 'max(8)', 'max(7)');
  expect((await buildGame(folder)).manifest.rulesHash).not.toBe(first.rulesHash);
});

test('a picture lies beside the script that imports it, and inside the styles that name it', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'piece.png'), 'a picture');
  writeFileSync(join(folder, 'screen.css'), '.piece { background: url(piece.png) }');
  appendFileSync(join(folder, 'screen.tsx'), "export { default as piece } from './piece.png';");
  const built = await buildGame(folder);
  const picture = built.manifest.files.find((name) => name.endsWith('.png'));
  expect(textOf(built, picture)).toBe('a picture');
  expect(textOf(built, 'screen.js')).toContain(`"./${picture}"`);
  expect(textOf(built, 'screen.css')).toContain('data:image/png');
});

test('a script imported with ?url is shipped as it is, and not bundled', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'worker.js'), 'postMessage( "untouched" )');
  appendFileSync(join(folder, 'screen.tsx'), "export { default as worker } from './worker.js?url';");
  const built = await buildGame(folder);
  const worker = built.manifest.files.find((name) => name.startsWith('worker-'));
  expect(textOf(built, worker)).toBe('postMessage( "untouched" )');
  expect(textOf(built, 'screen.js')).toContain(`"./${worker}"`);
  expect(textOf(built, 'screen.js')).not.toContain('untouched');
});

test('importing what the site does not supply fails at the build, and not in a player’s browser', async () => {
  const folder = newFolder();
  appendFileSync(join(folder, 'screen.tsx'), "import { useNow } from 'next-intl'; export const now = useNow;");
  await expect(buildGame(folder)).rejects.toThrow(/No matching export.*"useNow"/);
});

test('a watched game is built again after a fault and after its repair', async () => {
  const [folder, results] = [newFolder(), []];
  onTestFinished(watchGame(folder, (result) => results.push(result)));
  await expect.poll(() => results.at(-1)).toHaveProperty('manifest');
  edit(join(folder, 'rules.ts'), 'export default', 'export default default');
  await expect.poll(() => results.at(-1).message).toContain('rules.ts:');
  edit(join(folder, 'rules.ts'), 'default default', 'default');
  await expect.poll(() => results.at(-1)).toHaveProperty('manifest');
});
