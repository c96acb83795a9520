import { API_PREFIX, Problem } from '@ludoteca/protocol';
import { hashToken } from '@ludoteca/service-kit';
import { parse } from 'cookie';
import type { FastifyReply } from 'fastify';
import type { Redis } from 'ioredis';
import { newToken } from '../auth/tokens';
import { setCookie } from '../auth/visitor';

const COOKIE = 'ludoteca_sso';
/** For each step. A child may be slow to find a password. */
const LIFETIME_SECONDS = 15 * 60;

/**
 * What the club remembers of a sign-in that is under way, under a name that is no use without this browser's cookie.
 * So nobody can finish in a victim's browser what they began in their own, nor the other way round.
 */
export class BrowserNotes<Note> {
  private readonly secret: string;

  constructor(
    private readonly redis: Redis,
    private readonly reply: FastifyReply,
    private readonly kind: 'attempt' | 'ticket',
  ) {
    // One cookie serves all of a browser's tabs.
    this.secret = parse(reply.request.headers.cookie ?? '')[COOKIE] || newToken().token;
  }

  async keep(name: string, note: Note): Promise<void> {
    setCookie(this.reply, COOKIE, this.secret, { path: `${API_PREFIX}/auth/sso`, maxAge: LIFETIME_SECONDS });
    await this.redis.set(this.keyOf(name), JSON.stringify(note), 'EX', LIFETIME_SECONDS);
  }

  async read(name: string): Promise<Note> {
    const text = await this.redis.get(this.keyOf(name));
    if (text === null) throw expired();
    return JSON.parse(text);
  }

  /** Of two calls at once, one throws. */
  async spend(name: string): Promise<void> {
    if ((await this.redis.del(this.keyOf(name))) === 0) throw expired();
  }

  private keyOf(name: string): string {
    return `accounts:sso:${this.kind}:${hashToken(JSON.stringify([this.secret, name]))}`;
  }
}

export function expired(): Problem {
  return new Problem(
    410,
    'sso-expired',
    'This sign-in is too old, was used, or began in another browser. Start again.',
  );
}
