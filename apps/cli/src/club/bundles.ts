import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Service } from '@ludoteca/protocol';

/** The command runs as `dist/cli.js`, and paths are relative to it. */
export function besideCommand(path: string): string {
  const found = fileURLToPath(new URL(path, import.meta.url));
  if (!existsSync(found)) throw new Error(`${found} is missing. Run "npm run build".`);
  return found;
}

export function bundleOf(service: Service | 'services'): string {
  return besideCommand(`${service}.js`);
}

export function siteBundle(): string {
  return besideCommand('web/apps/web/server.js');
}
