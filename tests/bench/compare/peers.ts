import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { freePort, launch } from '@ludoteca/local-stores';
import type { Duel, Racer } from './load';

const FOLDER = fileURLToPath(new URL('../peers/', import.meta.url));

export interface Peer {
  pids: number[];
  openDuel(): Promise<Duel>;
  openRace(): Promise<Racer[]>;
  stop(): Promise<unknown>;
}

export async function startPeer(name: 'colyseus' | 'boardgame'): Promise<Peer> {
  if (!existsSync(`${FOLDER}node_modules`)) {
    execFileSync('npm', ['ci', '--ignore-scripts', '--workspaces=false'], { cwd: FOLDER, stdio: ['ignore', 2, 2] });
  }
  const port = await freePort();
  const output = new EventEmitter();
  const child = launch(
    {
      command: process.execPath,
      args: ['--experimental-websocket', `${FOLDER}${name}-server.mjs`, String(port)],
      env: { ...process.env, NODE_ENV: 'production' },
      stopSignal: 'SIGKILL',
    },
    (line) => line === 'Ready' && output.emit('ready'),
  );
  const ending = await Promise.race([once(output, 'ready').then(() => null), child.ended]);
  if (ending) throw new Error(`${name} did not start (${ending}):\n${child.lastLines.join('\n')}`);
  const client = await import(`${FOLDER}${name}-client.mjs`);
  return {
    pids: child.pid === undefined ? [] : [child.pid],
    openDuel: () => client.openDuel(port),
    openRace: () => client.openRace(port),
    stop: () => child.stop(),
  };
}
