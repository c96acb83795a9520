import { randomInt } from 'node:crypto';
import { type Client, createClient } from '@ludoteca/client';
import { createDatabase, type Database } from '@ludoteca/db';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { internal, type Role, type SignedIn, type User } from '@ludoteca/protocol';
import { callService, type Environment, type Kit, type RunningService } from '@ludoteca/service-kit';
import { startTestService } from '@ludoteca/service-kit/testing';
import { buildApp } from './app';
import { type Config, config } from './config';

export const PASSWORD = 'a long walk to the club';

export interface Player extends User {
  token: string;
  client: Client;
}

type Stores = Awaited<ReturnType<typeof startTestStores>>;

/** The service in this process on stores of its own, and ways to get users for it. */
export class TestAccounts {
  readonly db: Database;

  private constructor(
    readonly stores: Stores,
    private readonly settings: Environment,
    private service: RunningService<Config>,
  ) {
    this.db = createDatabase(stores.databaseUrl);
  }

  static async start(settings: Environment = {}): Promise<TestAccounts> {
    const stores = await startTestStores();
    return new TestAccounts(stores, settings, await startTestService('accounts', config, buildApp, stores, settings));
  }

  get url(): string {
    return this.service.url;
  }

  get kit(): Kit<Config> {
    return this.service.kit;
  }

  /** For `callService`. */
  get addresses(): Config {
    return { ...this.kit.config, LUDOTECA_ACCOUNTS_URL: this.url };
  }

  visitor(token?: string): Client {
    return createClient({ url: this.url, token });
  }

  async guest(): Promise<Player> {
    return this.player(await this.visitor().auth.guest());
  }

  async register(name = `Player${randomInt(1e8)}`, email?: string): Promise<Player> {
    return this.player(await this.visitor().auth.register({ name, password: PASSWORD, email }));
  }

  async login(name: string, password = PASSWORD): Promise<Player> {
    return this.player(await this.visitor().auth.login({ name, password }));
  }

  async admin(name = `Keeper${randomInt(1e8)}`): Promise<Player> {
    await callService(this.addresses, internal.createAdmin, { name, password: PASSWORD });
    return this.login(name);
  }

  async staff(role: Role, by: Player): Promise<Player> {
    const player = await this.register();
    await by.client.adminUsers.changeRole({ id: player.id, role, reason: 'Helps out' });
    return player;
  }

  /** A class with a new leader, and a pupil of each real name, all signed in. */
  async classOf(admin: Player, realNames: string[]): Promise<{ id: string; leader: Player; pupils: Player[] }> {
    const { id } = await admin.client.adminGroups.create({ name: `Class ${randomInt(1e8)}`, kind: 'class' });
    const leader = await this.register();
    await admin.client.groups.setMember({ id, userId: leader.id, role: 'leader' });
    const { pupils } = await leader.client.groups.addPupils({
      id,
      pupils: realNames.map((realName) => ({ realName })),
    });
    return { id, leader, pupils: await Promise.all(pupils.map(({ name, password }) => this.login(name, password))) };
  }

  /** On the same port, so players carry on. */
  async restart(): Promise<void> {
    const settings = { ...this.settings, LUDOTECA_PORT: new URL(this.url).port };
    await this.service.stop();
    this.service = await startTestService('accounts', config, buildApp, this.stores, settings);
  }

  async stop(): Promise<void> {
    await this.service.stop();
    await this.db.$disconnect();
    await this.stores.stop();
  }

  private player({ token, user }: SignedIn): Player {
    return { ...user, token, client: this.visitor(token) };
  }
}

/** The status and code with which a call is refused, such as `409 name-taken`, or `ok`. */
export function verdict(call: Promise<unknown>): Promise<string> {
  return call.then(
    () => 'ok',
    (error) => `${error.status} ${error.code}`,
  );
}
