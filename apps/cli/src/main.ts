#!/usr/bin/env node
import './small-heap';
import { createProgram } from './program';

// A reader such as `head` may leave early, and a closed terminal must not stop a club from shutting down in order.
process.stderr.on('error', () => {});
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE' || code === 'EIO' || process.exitCode) return;
  console.error(`Cannot write the results (${code}).`);
  process.exitCode = 1;
});

try {
  const program = await createProgram(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error && process.env.LUDOTECA_LOG_LEVEL !== 'debug' ? error.message : error);
  process.exitCode = 1;
}
