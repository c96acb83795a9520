import { type Environment, mount, runProcess } from '@ludoteca/service-kit';
import { buildApp as accounts } from './accounts/src/app';
import { config as accountsConfig } from './accounts/src/config';
import { buildApp as gateway } from './gateway/src/app';
import { gatewayConfig } from './gateway/src/config';
import { buildApp as matchmaking } from './matchmaking/src/app';
import { config as matchmakingConfig } from './matchmaking/src/config';
import { buildApp as simulation } from './simulation/src/app';
import { config as simulationConfig } from './simulation/src/config';
import { buildApp as stats } from './stats/src/app';
import { config as statsConfig } from './stats/src/config';

// Every service in one process, for a small machine. They share its code and its heap, and talk as they do when apart.

/** An inner service listens at the address by which the others know it. */
function listeningAt(setting: string): Environment {
  const { hostname, port } = new URL(process.env[setting] ?? '');
  return { ...process.env, LUDOTECA_HOST: hostname, LUDOTECA_PORT: port };
}

await runProcess([
  mount('accounts', accountsConfig, accounts, listeningAt('LUDOTECA_ACCOUNTS_URL')),
  mount('stats', statsConfig, stats, listeningAt('LUDOTECA_STATS_URL')),
  mount('matchmaking', matchmakingConfig, matchmaking, listeningAt('LUDOTECA_MATCHMAKING_URL')),
  mount('simulation', simulationConfig, simulation, listeningAt('LUDOTECA_NODE_URL')),
  // Last, so that whoever finds the public port open finds a whole club behind it.
  mount('gateway', gatewayConfig, gateway, process.env),
]);
