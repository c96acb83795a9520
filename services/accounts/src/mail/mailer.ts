import { Problem } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import { readBrand } from '../brand/brand';
import type { Config } from '../config';
import { Undelivered } from '../errands/errands';
import type { LinkWording } from './wording';

interface Mail {
  /** Attempts at the same mail share it, so that a mailbox which got the first drops the second. */
  id?: string;
  to: string;
  subject: string;
  text: string;
  headers?: Record<string, string>;
}

/** In milliseconds, unless the server's address sets its own. The library would wait for ten minutes. */
const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

export class Mailer {
  private constructor(
    private readonly server: URL,
    private readonly club: URL,
    readonly clubName: string,
    private readonly sender = `ludoteca@${club.hostname}`,
  ) {}

  /** Null in a club that sends no email. */
  static async of({ db, config }: Accounts): Promise<Mailer | null> {
    const { LUDOTECA_SMTP_URL, LUDOTECA_PUBLIC_URL, LUDOTECA_MAIL_FROM } = config;
    if (!LUDOTECA_SMTP_URL || !LUDOTECA_PUBLIC_URL) return null;
    const server = new URL(LUDOTECA_SMTP_URL);
    for (const [name, ms] of Object.entries(TIMEOUTS)) {
      if (!server.searchParams.has(name)) server.searchParams.set(name, String(ms));
    }
    return new Mailer(server, new URL(LUDOTECA_PUBLIC_URL), (await readBrand(db)).name, LUDOTECA_MAIL_FROM);
  }

  /** The club's public address, with which every link starts. */
  get origin(): string {
    return this.club.origin;
  }

  sendLink(to: string, { subject, before, after }: LinkWording, url: string): Promise<void> {
    return this.send({ to, subject, text: `${before}\n\n${url}\n\n${after}\n` });
  }

  async send({ id, to, headers, ...content }: Mail): Promise<void> {
    // Most clubs send no email, so they need not load this at each start.
    const { createTransport } = await import('nodemailer');
    await createTransport(this.server.href)
      .sendMail({
        ...content,
        // An operator may have given the sender a name of their own.
        from: this.sender.includes('<') ? this.sender : { name: this.clubName, address: this.sender },
        to: { name: '', address: to },
        messageId: id && `<${id}@${this.club.hostname}>`,
        headers: { ...headers, 'Auto-Submitted': 'auto-generated' },
      })
      .catch((error: NodeJS.ErrnoException) => {
        // A server's refusal may quote the address, which must stay out of the log.
        throw new Undelivered(`${error.code}. Check LUDOTECA_SMTP_URL and LUDOTECA_MAIL_FROM.`);
      });
  }
}

export function ensureMailIsOn(config: Config): void {
  if (!config.LUDOTECA_SMTP_URL)
    throw new Problem(409, 'email-off', 'This club sends no email. Ask an admin for a reset link.');
}
