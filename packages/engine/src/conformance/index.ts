export type { Check, Scenario } from './check';
export { type RealtimeHarness, realtimeConformance } from './realtime';
export { type TurnHarness, turnConformance } from './turn';
