// Makes a checkout ready: installs the dependencies when they are missing or stale, then builds what has changed.
// It runs before anything is installed, so it is plain JavaScript and imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} command @param {string[]} args @returns {boolean} */
function succeeds(command, args) {
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] }).status === 0;
}

/** @param {string} path @returns {Record<string, {version?: string, optional?: boolean, devOptional?: boolean}>} */
function packagesIn(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')).packages : {};
}

/** npm keeps a record of what it installed, in the lock file's format. @returns {boolean} */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      !path.includes('node_modules/') ||
      (path in installed ? installed[path]?.version === wanted.version : wanted.optional || wanted.devOptional),
  );
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// Prisma's own range.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24))
  fail(`Ludoteca needs Node.js 20.19+, 22.12+ or 24+, and this is ${process.version}.`);
if (process.platform === 'win32') {
  fail('On Windows, run Ludoteca inside WSL ("wsl --install") or with "docker compose -f infra/compose.yaml up".');
}

if (!isInstalled()) {
  console.error('Installing dependencies');
  // No dependency needs its install script, and Prisma's would download an engine that we do not use.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!succeeds('npm', ['ci', ...flags])) fail('Could not install the dependencies: "npm ci" failed.');
}

process.env.TURBO_TELEMETRY_DISABLED = '1';
const tasks = ['generate', process.argv.includes('--no-site') ? '@ludoteca/cli#build' : 'build'];
if (!succeeds(join(root, 'node_modules/.bin/turbo'), ['run', ...tasks])) process.exit(1);
