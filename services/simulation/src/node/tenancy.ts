import { HEARTBEAT_MS } from '@ludoteca/match-store';
import { type Channel, DAY_MS } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { moving } from '../hosting/problems';
import type { Resident } from '../hosting/resident';
import type { Simulation } from '../simulation';
import { loadMatch, type Purpose } from './load-match';
import type { NodeMetrics } from './metrics';
import { Residents } from './residents';
import { Term } from './term';

export const HANDED_OVER: Channel<null> = { name: 'matches-handed-over' };
const ADOPTION_BATCH = 50;
const SWEEP_EVERY_MS = 500;
const EXPIRE_EVERY_MS = 60_000;

/** A node's standing with one log server: its heartbeat there, and the matches that it takes up and hands over. */
export class Tenancy {
  readonly residents: Residents;
  private term: Term;
  /** The last term that Redis knows of, for the next heartbeat to retire. */
  private earlierTermId = '';
  private isAdopting = false;
  private nextExpiryAt = 0;

  constructor(
    private readonly simulation: Simulation,
    readonly server: Redis,
    private readonly metrics: NodeMetrics,
  ) {
    this.residents = new Residents(simulation.kit);
    this.term = this.newTerm();
    server.on('close', () => this.term.hasBegun && this.term.end('Redis was lost'));
  }

  async start(url: string): Promise<void> {
    const { life, broadcasts } = this.simulation.kit;
    life.every(HEARTBEAT_MS, 'heartbeat', () => this.beat(url));
    life.every(SWEEP_EVERY_MS, 'sweep matches', () => this.residents.sweep());
    await broadcasts.subscribe(HANDED_OVER, () => life.detach('adopt matches', this.adopt()));
  }

  async stop(): Promise<void> {
    const { broadcasts, log } = this.simulation.kit;
    const { term } = this;
    // Sent before the term ends and its sockets close, so that it reaches Redis before any client comes back.
    const handedOver = term.leases.handOver();
    term.end('stopping');
    try {
      await handedOver;
      await broadcasts.publish(HANDED_OVER, null);
    } catch (err) {
      log.warn({ err }, 'could not hand over, so the matches will move when their leases lapse');
    }
  }

  /** The match, live or ended, loading it if need be. Throws a 503 while another node has it, or this one is full. */
  async open(id: string, purpose: Purpose = 'to-play'): Promise<Resident> {
    // Someone else's load may be about to be refused for want of room.
    if (purpose === 'to-end') await this.residents.notLoading(id);
    const { term } = this;
    if (!term.holdsLeases) throw moving();
    const resident = await this.residents.get(id, () => loadMatch(this.simulation, term, id, purpose));
    if (resident.match.isClosed) throw moving();
    return resident;
  }

  private newTerm(): Term {
    const onEnd = (cause: string): void => {
      const { life, log } = this.simulation.kit;
      log[life.isStopping ? 'info' : 'warn']({ cause, matches: this.residents.activeCount() }, 'gave up all leases');
      this.metrics.onLeasesLost();
      this.residents.closeAll();
      this.earlierTermId = term.leases.node;
      this.term = this.newTerm();
    };
    const term = new Term(this.server, onEnd, this.metrics.onStored);
    return term;
  }

  private async beat(url: string): Promise<void> {
    const { life } = this.simulation.kit;
    const { load } = this.simulation.capacity;
    const { term } = this;
    const sentAt = performance.now();
    const orphans = await (term.hasBegun ? term.leases.renew(load) : term.leases.open(url, this.earlierTermId, load));
    if (orphans === null) {
      term.end('the lease lapsed');
      if (!life.isStopping) await this.beat(url);
      return;
    }
    term.renewed(sentAt);
    if (orphans > 0) life.detach('adopt matches', this.adopt());
    // After a heartbeat, since only a node that holds leases can end a match.
    if (sentAt >= this.nextExpiryAt) life.detach('expire matches', this.expire());
  }

  /** Takes up matches that have no node, whether or not anyone is connected, so that their deadlines still come. */
  private async adopt(): Promise<void> {
    if (this.isAdopting) return;
    this.isAdopting = true;
    try {
      for (let isGaining = true; isGaining && this.term.holdsLeases; ) {
        const ids = await this.term.leases.orphans(ADOPTION_BATCH);
        const results = await Promise.allSettled(ids.map((id) => this.open(id)));
        isGaining = results.some(({ status }) => status === 'fulfilled');
      }
    } finally {
      this.isAdopting = false;
    }
  }

  private async expire(): Promise<void> {
    const { config } = this.simulation.kit;
    this.nextExpiryAt = performance.now() + EXPIRE_EVERY_MS;
    const ids = await this.term.leases.parkedFor(config.LUDOTECA_MATCH_EXPIRY_DAYS * DAY_MS, ADOPTION_BATCH * 10);
    await Promise.allSettled(ids.map(async (id) => (await this.open(id, 'to-end')).match.abort('expired')));
  }
}
