export type { BuiltGame, Manifest } from '../format';
export { type GameCode, openBuild } from '../open';
export { builtFolderOf, sourceFolderOf } from '../shipped';
export { type GameSource, readSource } from '../source';
export { buildGame, messagesOf } from './build';
export { watchGame } from './watch';
