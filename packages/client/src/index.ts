export { Problem } from '@ludoteca/protocol';
export type { Save } from './account-calls';
export * from './client';
export * from './match-connection';
export * from './new-id';
export * from './reconnecting-socket';
export * from './signal';
export * from './transport';
