import type { GameServer } from '@ludoteca/engine';
import { bots } from '../bots';
import { checkCommand } from './check-command';
import { packs } from './packs';

export default { bots, packs, commands: [checkCommand] } satisfies GameServer;
