import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

export interface NodeMetrics {
  onStored(entries: number, seconds: number): void;
  onLeasesLost(): void;
}

export function nodeMetrics(registry: Registry, liveMatches: () => number): NodeMetrics {
  const registers = [registry];
  const live: Gauge = new Gauge({
    name: 'ludoteca_live_matches',
    help: 'Unfinished matches in this node’s memory',
    registers,
    collect: () => live.set(liveMatches()),
  });
  const stored = new Counter({ name: 'ludoteca_log_entries_total', help: 'Entries added to match logs', registers });
  const duration = new Histogram({
    name: 'ludoteca_log_append_duration_seconds',
    help: 'How long Redis took to put a batch of entries on disk',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
    registers,
  });
  const losses = new Counter({
    name: 'ludoteca_lease_losses_total',
    help: 'Times that this node gave up all its matches on one log server',
    registers,
  });
  return {
    onStored(entries, seconds) {
      stored.inc(entries);
      duration.observe(seconds);
    },
    onLeasesLost: () => losses.inc(),
  };
}
