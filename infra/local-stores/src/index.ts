export { type Child, type Launch, launch } from './child';
export { findChromium } from './chromium';
export { freePort } from './free-port';
export { obtain, obtainTool } from './install';
export { commandFiles } from './mend-redis';
export { preparePostgres } from './postgres';
export { findAll } from './programs';
export { prepareRedis, redisFault } from './redis';
export { type LocalStore, startStore } from './store';
