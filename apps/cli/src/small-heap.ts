import { setFlagsFromString } from 'node:v8';

// Imported first. Loading the command would grow V8's space for new objects, which a supervisor then keeps for months.
if (process.argv[2] === 'start') setFlagsFromString('--semi-space-growth-factor=1');
