// What the command and the console both need, to look after a club.
export * from './backup-notes';
export * from './disk';
export * from './visit';
