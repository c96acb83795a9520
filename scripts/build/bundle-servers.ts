import { build } from 'esbuild';
import { buildKit } from './kit';
import { serverBundles } from './servers';

await build(serverBundles);
await buildKit();
