// What works on plain connections, without the generated client.
export * from './connection';
export * from './migrate';
