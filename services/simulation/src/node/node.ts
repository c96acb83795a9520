import { type Channel, HEARTBEAT_MS, isMatchId, matchKeys, notFound } from '@ludoteca/service-kit';
import { Gauge } from 'prom-client';
import type { HostedMatch } from '../hosting/hosted-match';
import type { Simulation } from '../simulation';
import { loadMatch } from './load-match';
import { Residents } from './residents';
import * as scripts from './scripts';
import { moving, Term } from './term';

const HANDED_OVER: Channel<null> = { name: 'matches-handed-over' };
const ADOPTION_BATCH = 50;
const SWEEP_EVERY_MS = 500;
const EXPIRE_EVERY_MS = 5000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** This process among the simulation nodes: its heartbeat, and the matches that it takes up and hands over. */
export class SimulationNode {
  readonly residents: Residents;
  private term: Term;
  /** The last term that Redis knows of, for the next heartbeat to retire. */
  private earlierTermId = '';
  private isAdopting = false;

  constructor(private readonly simulation: Simulation) {
    const { kit } = simulation;
    const residents = new Residents(kit);
    this.residents = residents;
    this.term = this.newTerm();
    kit.redis.on('close', () => this.term.hasBegun && this.term.end('Redis was lost'));
    new Gauge({
      name: 'ludoteca_live_matches',
      help: 'Unfinished matches in this node’s memory',
      registers: [kit.metrics],
      collect() {
        this.set(residents.activeCount());
      },
    });
  }

  async start(url: string): Promise<void> {
    const { life, broadcasts } = this.simulation.kit;
    life.every(HEARTBEAT_MS, 'heartbeat', () => this.beat(url));
    life.every(SWEEP_EVERY_MS, 'sweep matches', () => this.residents.sweep());
    life.every(EXPIRE_EVERY_MS, 'expire matches', () => this.expire());
    await broadcasts.subscribe(HANDED_OVER, () => life.detach('adopt matches', this.adopt()));
  }

  async stop(): Promise<void> {
    const { redis, broadcasts, log } = this.simulation.kit;
    const { term } = this;
    // Sent before the term ends and its sockets close, so that it reaches Redis before any client comes back.
    const handedOver = scripts.handOver(redis, term.id);
    term.end('stopping');
    try {
      await handedOver;
      await broadcasts.publish(HANDED_OVER, null);
    } catch (err) {
      log.warn({ err }, 'could not hand over, so the matches will move when their leases lapse');
    }
  }

  /** The match, live or ended, loading it if need be. Throws a 503 while another node has it. */
  async open(id: string): Promise<HostedMatch> {
    const { term } = this;
    if (!isMatchId(id)) throw notFound('match');
    if (!term.holdsLeases) throw moving();
    const match = await this.residents.get(id, () => loadMatch(this.simulation, term, id));
    if (match.isClosed) throw moving();
    return match;
  }

  private newTerm(): Term {
    const term = new Term(this.simulation.kit.redis, (cause) => {
      const { life, log } = this.simulation.kit;
      log[life.isStopping ? 'info' : 'warn']({ cause, matches: this.residents.activeCount() }, 'gave up all leases');
      this.residents.closeAll();
      this.earlierTermId = term.id;
      this.term = this.newTerm();
    });
    return term;
  }

  private async beat(url: string): Promise<void> {
    const { redis, life } = this.simulation.kit;
    const { term } = this;
    const sentAt = performance.now();
    const orphans = await scripts.heartbeat(redis, term.id, url, Number(!term.hasBegun), this.earlierTermId);
    if (orphans < 0) {
      term.end('the lease lapsed');
      if (!life.isStopping) await this.beat(url);
      return;
    }
    term.renewed(sentAt);
    if (orphans > 0) life.detach('adopt matches', this.adopt());
  }

  /** Takes up matches that have no node, whether or not anyone is connected, so that their deadlines still come. */
  private async adopt(): Promise<void> {
    if (this.isAdopting) return;
    this.isAdopting = true;
    try {
      for (let isGaining = true; isGaining && this.term.holdsLeases; ) {
        // At random, so that nodes adopting together share the matches out rather than race for each.
        const ids = await this.simulation.kit.redis.zrandmember(matchKeys.orphaned, ADOPTION_BATCH);
        const results = await Promise.allSettled(ids.map((id) => this.open(id)));
        isGaining = results.some(({ status }) => status === 'fulfilled');
      }
    } finally {
      this.isAdopting = false;
    }
  }

  private async expire(): Promise<void> {
    const { redis, config } = this.simulation.kit;
    const before = Date.now() - config.LUDOTECA_MATCH_EXPIRY_DAYS * DAY_MS;
    const ids = await redis.zrangebyscore(matchKeys.parked, 0, before, 'LIMIT', 0, ADOPTION_BATCH * 10);
    await Promise.allSettled(ids.map(async (id) => (await this.open(id)).abort('expired')));
  }
}
