import { build } from 'esbuild';
import { serverBundles } from './servers';

await build(serverBundles);
