import { mkdirSync, writeFileSync } from 'node:fs';
import endpoints from '../../packages/client/src/endpoints';

// Writes what `#endpoints` means in a browser.

const folder = new URL('../../packages/client/src/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('endpoints.json', folder), JSON.stringify(endpoints));
