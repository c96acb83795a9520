import type { GameServer, RealtimeBot } from '@ludoteca/engine';
import { type DotsState, RIGHT } from '../rules';

const runner: RealtimeBot<DotsState> = {
  start: () => ({ input: ({ tick }) => (tick % 30 < 20 ? RIGHT : 0) }),
};

export default { bots: { runner } } satisfies GameServer;
