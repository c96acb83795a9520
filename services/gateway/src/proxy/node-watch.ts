import { HEARTBEAT_MS, type MatchKit } from '@ludoteca/match-store';
import type { Forwarder } from './forwarder';

/**
 * A frozen or unplugged node closes nothing, so its players would wait for their own timeouts. Cutting them off sends
 * them to their match's new node. It takes two looks, because every node seems silent just after Redis comes back.
 */
export function watchNodes({ life, matches }: MatchKit, forwarder: Forwarder): void {
  let suspects: string[] = [];
  forwarder.onNodeTraffic = life.whenDue(HEARTBEAT_MS, 'watch the simulation nodes', async () => {
    const earlier = suspects;
    suspects = [];
    const inUse = [...forwarder.nodesInUse()];
    if (inUse.length === 0) return Number.POSITIVE_INFINITY;
    const live = await matches.nodes.liveUrls();
    suspects = inUse.filter((url) => !live.includes(url));
    for (const url of suspects) if (earlier.includes(url)) forwarder.cutOff(url);
    return 0;
  });
}
