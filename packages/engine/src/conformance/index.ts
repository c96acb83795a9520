export type { Check, Scenario } from './check';
export { puzzleConformance } from './puzzles';
export { type RealtimeHarness, realtimeConformance } from './realtime';
export { type LinkQuality, playOverLinks, type SimulatedMatch, type SimulatedPlayer } from './simulated-link';
export { type TurnHarness, turnConformance } from './turn';
