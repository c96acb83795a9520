import { runService } from '@ludoteca/service-kit';
import { buildApp } from './app';
import { gatewayConfig } from './config';

await runService('gateway', gatewayConfig, buildApp);
