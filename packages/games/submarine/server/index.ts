import type { GameServer } from '@ludoteca/engine';
import { bots } from '../bots';

export default { bots } satisfies GameServer;
