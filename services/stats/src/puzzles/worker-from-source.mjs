// Under the tests nothing is bundled, and a worker thread does not inherit a TypeScript loader.
import { register } from 'tsx/esm/api';

register();

export default (await import('./worker.ts')).default;
