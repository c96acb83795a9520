export type * from './board';
export * from './club';
export type * from './contract';
export { uiOf } from './ui-of';
