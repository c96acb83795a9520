// npm runs this for "npm pack" and for an install from a git URL, which both need a build. It also runs it for every
// "npm install" and "npx" inside a checkout, which do not.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command ?? '');
const calledFromCheckout = (realpathSync(process.env.INIT_CWD ?? '.') + sep).startsWith(realpathSync('.') + sep);

if (isPacking || !calledFromCheckout) await import('./bootstrap.mjs');
