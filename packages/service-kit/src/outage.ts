import { Problem } from '@ludoteca/protocol';

// Neither ioredis nor pg gives these failures a class or, mostly, a code.
const OUTAGE_MESSAGE =
  /Connection is closed|Stream isn't writeable|Command timed out|max retries per request|LOADING |Connection terminated|terminating connection|the database system is|Can't reach database|Server has closed the connection|timeout exceeded when trying to connect|Query read timeout|not queryable|deadlock detected|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH/i;
/** Redis answers, but takes no writes for now: it is a replica, or full, or cannot save, or runs a long script. */
const REDIS_REFUSAL = /(^|[ -])(READONLY|OOM|MISCONF|MASTERDOWN|NOREPLICAS|BUSY|UNBLOCKED) /;
/** Postgres has no room on its disk, or no memory or connection to spare, or takes no writes. In any language. */
const POSTGRES_REFUSAL = /^(53\d{3}|25006)$/;
// Prisma's: unreachable, timed out, closed, no free connection, transaction timed out, and write conflict or deadlock.
const OUTAGE_CODES = new Set([
  'P1001',
  'P1002',
  'P1008',
  'P1017',
  'P2024',
  'P2028',
  'P2034',
  'P2037',
  'ECONNREFUSED',
  'ECONNRESET',
  'EAI_AGAIN',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'ENOENT',
  'ENOSPC',
  // A reply that was being passed on lost one of its two ends.
  'ERR_STREAM_PREMATURE_CLOSE',
]);

interface AdapterError {
  cause?: { originalCode?: string };
}

/** Prisma passes its driver's error on, or wraps it in one of its own. */
function sqlStateOf(error: Error): string | undefined {
  const wrapped = (error as { meta?: { driverAdapterError?: AdapterError } }).meta?.driverAdapterError;
  return (wrapped ?? (error as AdapterError)).cause?.originalCode;
}

/** Whether a store or another service is away, so that the same work should simply be tried again. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Problem) return error.status === 503;
  if (!(error instanceof Error)) return false;
  const code = 'code' in error && !('path' in error) ? String(error.code) : '';
  if (error.name === 'ReplyError' && REDIS_REFUSAL.test(error.message)) return true;
  if (POSTGRES_REFUSAL.test(sqlStateOf(error) ?? code)) return true;
  // A MULTI that was discarded says why only in the errors of its commands.
  if ('previousErrors' in error && [error.previousErrors].flat().some(isOutage)) return true;
  return OUTAGE_CODES.has(code) || OUTAGE_MESSAGE.test(error.message) || isOutage(error.cause);
}

export function unavailable(detail = 'Part of the club is restarting. Try again in a moment.'): Problem {
  return new Problem(503, 'unavailable', detail, { retryAfterSeconds: 1 });
}
