import { isMatchId } from '@ludoteca/match-store';
import { notFound } from '@ludoteca/service-kit';
import type { Resident } from '../hosting/resident';
import type { Simulation } from '../simulation';
import { evenOut, ROUND_MS } from './evening-out';
import type { Purpose } from './load-match';
import { nodeMetrics } from './metrics';
import { HANDED_OVER, Tenancy } from './tenancy';

/** This process among the simulation nodes. It holds leases on each log server apart, so losing one stops no other. */
export class SimulationNode {
  private readonly main: Tenancy;
  private readonly tenancies: readonly Tenancy[];

  constructor(private readonly simulation: Simulation) {
    const { kit } = simulation;
    const metrics = nodeMetrics(kit.metrics, () => this.activeCount());
    this.main = new Tenancy(simulation, kit.matches.servers.main, metrics);
    this.tenancies = [
      this.main,
      ...kit.matches.servers.others.map((server) => new Tenancy(simulation, server, metrics)),
    ];
  }

  async start(url: string): Promise<void> {
    await Promise.all(this.tenancies.map((tenancy) => tenancy.start(url)));
    this.simulation.kit.life.every(ROUND_MS, 'even out the nodes', () => this.evenOut(url));
  }

  async stop(): Promise<void> {
    await Promise.all(this.tenancies.map((tenancy) => tenancy.stop()));
  }

  /** The match, live or ended, loading it if need be. Throws a 503 while another node has it, or this one is full. */
  async open(id: string, purpose?: Purpose): Promise<Resident> {
    if (!isMatchId(id)) throw notFound('match');
    const tenancy = this.tenancies.find(({ residents }) => residents.has(id)) ?? (await this.tenancyOf(id));
    return tenancy.open(id, purpose);
  }

  isLive(id: string): boolean {
    return this.tenancies.some(({ residents }) => residents.isLive(id));
  }

  private activeCount(): number {
    return this.tenancies.reduce((sum, { residents }) => sum + residents.activeCount(), 0);
  }

  private async evenOut(url: string): Promise<void> {
    const { broadcasts, log } = this.simulation.kit;
    const matches = await evenOut(this.simulation, url, () =>
      this.tenancies.flatMap(({ residents }) => residents.all()),
    );
    if (matches === 0) return;
    log.info({ matches }, 'gave matches to an emptier node');
    await broadcasts.publish(HANDED_OVER, null);
  }

  /** A match that no server has is in the archive, if anywhere, and needs no lease. */
  private async tenancyOf(id: string): Promise<Tenancy> {
    const holder = await this.simulation.kit.matches.servers.holderOf(id);
    return this.tenancies.find(({ server }) => server === holder) ?? this.main;
  }
}
