import { writeFileSync } from 'node:fs';
import { version } from '../../package.json';
import type { OpenApi } from '../../services/gateway/src/reference/document';
import { build } from '../support/build';
import { startClub } from '../support/club';

// Keeps this version's OpenAPI document, which later versions must not break.

build('--no-site');
const club = await startClub();
try {
  const { paths, ...rest }: OpenApi = await (await fetch(`${club.url}/api/openapi.json`)).json();
  // A line for each path: short enough to keep, and a change still shows where it is.
  const lines = Object.keys(paths)
    .sort()
    .map((path) => `${JSON.stringify(path)}:${JSON.stringify(paths[path])}`);
  const file = `tests/compatibility/kept/${version}.openapi.json`;
  writeFileSync(file, `${JSON.stringify(rest).slice(0, -1)},"paths":{\n${lines.join(',\n')}\n}}\n`);
  console.log(`Wrote ${file}`);
} finally {
  await club.stop();
}
