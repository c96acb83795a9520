import { destination, type Logger, pino } from 'pino';

export type { Logger };

interface LoggedRequest {
  method: string;
  routeOptions?: { url?: string };
}

/** How much is held back while the output is a file on a full disk. Later lines are dropped. */
const BACKLOG_BYTES = 1 << 20;

function standardOutput(): ReturnType<typeof destination> {
  // A buffered log is flushed at exit, and that never ends when whoever was reading it has died.
  const output = destination({ sync: true, maxLength: BACKLOG_BYTES });
  // The backlog is tried again only by a write that is not dropped.
  return output.on('error', () => {}).on('drop', (line) => line && output.write(''));
}

/** JSON lines. Requests are logged by route, never by address or header, so names and tokens stay out. */
export function createLog(service: string, level: string): Logger {
  return pino(
    {
      level,
      base: { service, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        req: (request: LoggedRequest) => ({ method: request.method, route: request.routeOptions?.url }),
        // Not every field: a Redis error carries its command's arguments.
        err: (error: unknown) =>
          error instanceof Error
            ? { type: error.name, message: error.message, stack: error.stack }
            : { message: String(error) },
      },
    },
    standardOutput(),
  );
}
