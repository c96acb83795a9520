import { runService } from '@ludoteca/service-kit';
import { buildApp } from './app';
import { config } from './config';

await runService('stats', config, buildApp);
