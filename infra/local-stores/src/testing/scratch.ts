import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { preparePostgres } from '../postgres';
import { DURABLE_SETTINGS, prepareRedis } from '../redis';
import { type LocalStore, newPassword, startStore } from '../store';

/** An empty server that leaves nothing behind. */
export interface ScratchServer {
  url: string;
  /** Which container image or program it is. */
  origin: string;
  stop(): Promise<void>;
}

const POSTGRES_IMAGE = 'postgres:17-alpine';
const REDIS_IMAGE = 'redis:8-alpine';
const DOCKER_SOCKETS = ['/var/run/docker.sock', join(homedir(), '.docker/run/docker.sock')];

async function dockerAnswers(): Promise<boolean> {
  if (process.env.LUDOTECA_TEST_STORES === 'local') return false;
  if (!process.env.DOCKER_HOST && !DOCKER_SOCKETS.some(existsSync)) return false;
  return new Promise((resolve) => execFile('docker', ['info'], { timeout: 10_000 }, (error) => resolve(!error)));
}

async function startLocal(prepare: (folder: string) => Promise<LocalStore>): Promise<ScratchServer> {
  const folder = await mkdtemp(join(tmpdir(), 'ludoteca-store-'));
  const store = await prepare(join(folder, 'data'));
  const child = await startStore(store);
  return {
    url: store.url,
    origin: store.launch.command,
    async stop() {
      await child.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function startScratchPostgres(): Promise<ScratchServer> {
  if (!(await dockerAnswers())) return startLocal((folder) => preparePostgres(folder, { durable: false }));
  const { GenericContainer, Wait } = await import('testcontainers');
  const password = newPassword();
  const container = await new GenericContainer(POSTGRES_IMAGE)
    .withEnvironment({ POSTGRES_PASSWORD: password })
    .withCommand(['postgres', '--fsync=off', '--max_connections=200'])
    .withExposedPorts(5432)
    // The image starts the server twice, the first time only to set it up.
    .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
    .start();
  return {
    url: `postgresql://postgres:${password}@${container.getHost()}:${container.getMappedPort(5432)}/postgres`,
    origin: POSTGRES_IMAGE,
    stop: async () => void (await container.stop()),
  };
}

export async function startScratchRedis(): Promise<ScratchServer> {
  if (!(await dockerAnswers())) return startLocal(prepareRedis);
  const { GenericContainer, Wait } = await import('testcontainers');
  const password = newPassword();
  const settings = Object.entries({ ...DURABLE_SETTINGS, requirepass: password });
  const container = await new GenericContainer(REDIS_IMAGE)
    .withCommand(['redis-server', ...settings.flatMap(([name, value]) => [`--${name}`, value])])
    .withExposedPorts(6379)
    .withWaitStrategy(Wait.forLogMessage(/Ready to accept connections/))
    .start();
  return {
    url: `redis://:${password}@${container.getHost()}:${container.getMappedPort(6379)}`,
    origin: REDIS_IMAGE,
    stop: async () => void (await container.stop()),
  };
}
