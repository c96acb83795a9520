import type { GameServer } from '@ludoteca/engine';
import { bots } from '../bots';
import { solveCommand } from './solve';

export default { bots, commands: [solveCommand] } satisfies GameServer;
