export { Catalog } from './catalog';
export type { Scoring } from './format';
export { GAME_IDS, TEST_GAME_IDS } from './games';
export { type ClubGame, type OpenedBuild, openBuilds } from './installed';
export { readFile as readInstalledFile } from './mirror';
export { isShipped, loadGame, loadShipped } from './shipped';
