import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { withConnection } from '@ludoteca/db/sql';
import { type Launch, launch } from './child';
import { freePort } from './free-port';
import { obtain } from './install';
import { binFolders, findAll, isRoot, packageFolders } from './programs';
import { type LocalStore, newPassword } from './store';

const OLDEST_MAJOR = 14;
const USER = 'ludoteca';
const PASSWORD_FILE = 'ludoteca-password';
/** For one copy of each service, with ten connections each at most. The system's own cache does the rest. */
const SMALL_SETTINGS = { shared_buffers: '16MB', maintenance_work_mem: '16MB', max_connections: 100 };

function majorOf(program: string): number {
  return Number(/\) (\d+)/.exec(execFileSync(program, ['--version'], { encoding: 'utf8' }))?.[1]);
}

/** Postgres cannot read another major version's files, so existing data decides which one we need. */
async function findBinFolder(major: number | undefined): Promise<string> {
  const folders = () => [
    ...binFolders('/usr/lib/postgresql'),
    ...binFolders('/usr', 'pgsql-'),
    ...packageFolders('postgresql'),
  ];
  const fits = (program: string) => (major ? majorOf(program) === major : majorOf(program) >= OLDEST_MAJOR);
  const program = await obtain({
    title: major ? `Postgres ${major}, which made this data folder,` : `Postgres ${OLDEST_MAJOR} or later`,
    find: () => findAll('postgres', folders()).find(fits),
    conda: major ? `postgresql=${major}` : 'postgresql',
    apt: major ? `postgresql-${major}` : 'postgresql',
    brew: `postgresql@${major ?? 17}`,
    alternative: major ? 'restore a backup into a new data folder' : 'set DATABASE_URL to a server of your own',
  });
  return dirname(realpathSync(program));
}

/** Postgres refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } {
  const idsOf = (name: string) => {
    const id = (flag: string) => Number(execFileSync('id', [flag, name], { stdio: ['ignore', 'pipe', 'ignore'] }));
    return { uid: id('-u'), gid: id('-g') };
  };
  try {
    return idsOf('postgres');
  } catch {
    return idsOf('nobody');
  }
}

/**
 * How a Postgres program reaches its folder. The unprivileged user may be barred from the folder's parents (root's
 * home, a private temporary folder), so it is handed the folder already open, and names it through /proc.
 */
function accessTo(folder: string): { path: string; options: Partial<Launch> } {
  if (!isRoot) return { path: folder, options: {} };
  const user = unprivilegedUser();
  // Data that was copied or unpacked by root belongs to root.
  if (statSync(folder).uid !== user.uid) execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, folder]);
  if (process.platform !== 'linux') return { path: folder, options: { ...user, cwd: '/' } };
  return { path: '/proc/self/fd/3', options: { ...user, cwd: '/', openFolder: folder } };
}

/** Works in a side folder, so that an interrupted first start leaves nothing that looks like a database. */
async function initialise(bin: string, folder: string, durable: boolean): Promise<void> {
  const workshop = `${folder}.new`;
  rmSync(workshop, { recursive: true, force: true });
  mkdirSync(workshop, { recursive: true, mode: 0o700 });
  writeFileSync(join(workshop, PASSWORD_FILE), newPassword(), { mode: 0o600, flush: true });
  const { path, options } = accessTo(workshop);
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const args = [`--pgdata=${path}/data`, `--username=${USER}`, `--pwfile=${path}/${PASSWORD_FILE}`];
  args.push('--auth=scram-sha-256', '--encoding=UTF8', `--locale=${locale}`, ...(durable ? [] : ['--no-sync']));
  const initdb = launch({ command: join(bin, 'initdb'), args, ...options });
  const ending = await initdb.ended;
  if (ending !== 'exit code 0') {
    throw new Error(`Could not create a database in ${folder} (${ending}):\n${initdb.lastLines.join('\n')}`);
  }
  renameSync(join(workshop, PASSWORD_FILE), join(workshop, 'data', PASSWORD_FILE));
  renameSync(join(workshop, 'data'), folder);
  rmSync(workshop, { recursive: true });
}

/** Postgres sees for itself whether a lock's owner lives, but will not start on a lock that names none. */
function removeTornLock(path: string): string | undefined {
  if (!existsSync(path) || /^-?\d/.test(readFileSync(path, 'utf8'))) return undefined;
  rmSync(path);
  return `Removed ${path}, which a crash left unfinished`;
}

/** A Postgres that keeps its data in the folder and listens on loopback, behind a generated password. */
export async function preparePostgres(folder: string, { durable = true, small = false } = {}): Promise<LocalStore> {
  const versionFile = join(folder, 'PG_VERSION');
  const major = existsSync(versionFile) ? Number(readFileSync(versionFile, 'utf8')) : undefined;
  const bin = await findBinFolder(major);
  if (major === undefined) await initialise(bin, folder, durable);

  const port = await freePort();
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 200,
    timezone: 'UTC',
    // Failed statements hold users' text, which stays out of logs; the services report their own errors.
    log_min_messages: 'fatal',
    log_min_error_statement: 'panic',
    log_checkpoints: 'off',
    fsync: durable ? 'on' : 'off',
    // Its compiler takes tens of megabytes in each connection that uses it, and no query here runs long enough to gain.
    jit: 'off',
    max_logical_replication_workers: 0,
    ...(small && SMALL_SETTINGS),
  };
  const { path, options } = accessTo(folder);
  const args = ['-D', path, ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)];
  const url = `postgresql://${USER}:${readFileSync(join(folder, PASSWORD_FILE), 'utf8')}@127.0.0.1:${port}/postgres`;
  return {
    name: 'postgres',
    url,
    // SIGINT is the stop that does not wait for clients to leave.
    launch: { command: join(bin, 'postgres'), args, stopSignal: 'SIGINT', ...options },
    mend: () => removeTornLock(join(folder, 'postmaster.pid')),
    answers: () => withConnection(url, async () => true).catch(() => false),
  };
}
