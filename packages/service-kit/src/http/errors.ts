import { STATUS_CODES } from 'node:http';
import { Problem, type ProblemDetails } from '@ludoteca/protocol';
import type { FastifyBaseLogger, FastifyReply, FastifyRequest } from 'fastify';
import { isOutage, unavailable } from '../outage';

const BY_FASTIFY_STATUS: Record<number, [code: string, detail: string]> = {
  413: ['too-large', 'The body is too large for this route.'],
  414: ['too-large', 'The address is too long.'],
  415: ['unsupported-type', 'Send the body as application/json.'],
};

export function notFound(thing: string): Problem {
  return new Problem(404, 'not-found', `There is no such ${thing}.`, { values: { thing } });
}

/** Whatever was thrown, as something that a caller may be told. An unexpected error is logged, and not shown. */
export function problemFrom(error: unknown, log: Pick<FastifyBaseLogger, 'error'>): Problem {
  if (error instanceof Problem) return error;
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status >= 400 && status < 500) {
    const [code, detail] = BY_FASTIFY_STATUS[status] ?? ['invalid-request', (error as Error).message.slice(0, 500)];
    return new Problem(status, code, detail);
  }
  if (isOutage(error)) return unavailable();
  log.error({ err: error }, 'unexpected error');
  return new Problem(
    500,
    'internal',
    'Something went wrong on the server. Try again, and tell the operator if it goes on.',
  );
}

function problemDetails({ status, code, detail, reason, values }: Problem): ProblemDetails {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, reason, values };
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemFrom(error, request.log);
  if (problem.status === 429 || problem.status === 503) reply.header('retry-after', problem.retryAfterSeconds ?? 1);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  reply
    .code(problem.status)
    .type('application/problem+json')
    .send(JSON.stringify(problemDetails(problem)));
}
