export * from '@ludoteca/engine';
export * as z from 'zod';
export { type Imagine, searchBots } from './search/bots';
export type { Model } from './search/tree-search';
export type * from './simple/contract';
export { defineGame, isSimple, serverOf } from './simple/define-game';
