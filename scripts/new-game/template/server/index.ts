import type { GameServer } from '@ludoteca/engine';
import { casual, perfect } from '../bots';

export default { bots: { casual, perfect } } satisfies GameServer;
