export { type Child, type Launch, launch } from './child';
export { findChromium } from './chromium';
export { freePort } from './free-port';
export { obtainTool } from './install';
export { preparePostgres } from './postgres';
export { prepareRedis, redisFault } from './redis';
export { type LocalStore, startStore } from './store';
