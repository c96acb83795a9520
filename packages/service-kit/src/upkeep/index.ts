// What the command and the console both need, to look after a club.
export * from './backup-notes';
export * from './check-machine';
export * from './check-outside';
export * from './checkup';
export * from './disk';
export * from './findings';
export * from './visit';
