import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Client, createClient } from '@ludoteca/client';
import { internal, SERVICES, type User } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { type ClubProcess, DataFolder, type Running } from '../../apps/cli/src/club/data-folder';

/** A user, and the SDK signed in as them. */
export interface Player extends User {
  token: string;
  client: Client;
}

export const PASSWORD = 'a long walk to the club';

/** Tests that share a club cannot share names. Digits, because letters could spell something that is filtered. */
export function uniqueName(prefix: string): string {
  return `${prefix}${randomBytes(4).readUInt32BE() % 1e8}`;
}

/** A running club, found through its data folder. */
export class ClubAccess {
  constructor(
    readonly url: string,
    readonly data: string,
  ) {}

  /** The SDK, signed in as nobody. */
  visitor(): Client {
    return createClient({ url: this.url });
  }

  guest(): Promise<Player> {
    return this.signIn((client) => client.auth.guest());
  }

  register(name = uniqueName('Player')): Promise<Player> {
    return this.signIn((client) => client.auth.register({ name, password: PASSWORD }));
  }

  /** A new admin. This uses up the club's set-up link. */
  async admin(name = uniqueName('Keeper')): Promise<Player> {
    await callService(this.published('services'), internal.createAdmin, { name, password: PASSWORD });
    return this.signIn((client) => client.auth.login({ name, password: PASSWORD }));
  }

  /** Every process that is alive now, or those of one name. A service's name also finds the process that they all share. */
  processes(name?: string): ClubProcess[] {
    const names = SERVICES.some((service) => service === name) ? [name, 'services'] : [name];
    return this.published('processes').filter((process) => name === undefined || names.includes(process.name));
  }

  get isRunning(): boolean {
    return new DataFolder(this.data).running() !== undefined;
  }

  /** The lines that any process has logged at the level `error`. */
  errorsLogged(): string[] {
    const lines = readFileSync(new DataFolder(this.data).logFile, 'utf8').split('\n');
    return lines.filter((line) => line.startsWith('{"level":"error"'));
  }

  get stores(): NonNullable<Running['stores']> {
    return this.published('stores');
  }

  private published<Key extends keyof Running>(key: Key): NonNullable<Running[Key]> {
    const value = new DataFolder(this.data).running()?.[key];
    if (!value) throw new Error(`No club is running on ${this.data}.`);
    return value;
  }

  private async signIn(call: (client: Client) => Promise<{ token: string; user: User }>): Promise<Player> {
    const client = this.visitor();
    const { token, user } = await call(client);
    return { ...user, token, client };
  }
}
