// Under the tests nothing is bundled, and a worker thread does not inherit a TypeScript loader.
import { workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();

export default (await import(workerData.source)).default;
