import type { GameServer } from '@ludoteca/engine';

export default { bots: { adder: { choose: () => ({ type: 'add' }) } } } satisfies GameServer;
