export { pairRound } from './dutch';
export type { Colour, Player, Round, RoundPairing, Swiss } from './swiss';
export { type TieBreaks, tieBreaksOf } from './tie-breaks';
export { type Report, readTrf, writeTrf } from './trf';
