import { once } from 'node:events';
import WebSocket from 'ws';
import { openMany } from './load';

// Watches a match on many sockets. It tells its parent when all are open, and succeeds once each has seen the end.

const PATIENCE_MS = 120_000;

const [address = '', count] = process.argv.slice(2);
let watching = Number(count);
setTimeout(() => process.exit(1), PATIENCE_MS);
await openMany(watching, async () => {
  const socket = new WebSocket(address);
  await once(socket, 'message');
  socket.on('message', (data: Buffer) => data.includes('"finished"') && --watching === 0 && process.exit(0));
  socket.on('close', () => process.exit(1));
});
process.send?.('watching');
