import { buildForServices } from './games';
import { buildKit } from './kit';
import { serverBundles } from './servers';
import { buildSlim } from './slim';

await buildSlim(serverBundles);
await buildKit();
await buildForServices();
