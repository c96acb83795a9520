import { build } from 'esbuild';
import { buildForServices } from './games';
import { buildKit } from './kit';
import { serverBundles } from './servers';

await build(serverBundles);
await buildKit();
await buildForServices();
