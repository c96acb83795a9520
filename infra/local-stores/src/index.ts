export { type Child, type Launch, launch } from './child';
export { type Chromium, findChromium } from './chromium';
export { freePort, reservePort } from './free-port';
export { installFromConda, obtain, obtainTool } from './install';
export { commandFiles } from './mend-redis';
export { preparePostgres } from './postgres';
export { findAll, packageFolders } from './programs';
export { prepareRedis, redisFault } from './redis';
export { type LocalStore, startStore } from './store';
