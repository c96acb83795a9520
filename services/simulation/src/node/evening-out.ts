import type { NodeLoad } from '@ludoteca/match-store';
import type { Resident } from '../hosting/resident';
import type { Simulation } from '../simulation';
import { fullness, isBusy, isWorthMoving, withMore } from './capacity';

/** Several heartbeats, so that each round sees what the last one did. */
export const ROUND_MS = 2000;
const MOVES_PER_ROUND = 10;
const KINDS = ['realtime', 'turn'] as const;

/** One round in which a busy node gives a few matches to emptier ones, as after a failover. Says how many went. */
export async function evenOut(
  { kit, capacity }: Simulation,
  ownUrl: string,
  residents: () => readonly Resident[],
): Promise<number> {
  const kinds = KINDS.filter((kind) => isBusy(capacity.load, kind));
  if (kinds.length === 0) return 0;
  const others = (await kit.matches.nodes.loads()).filter(({ url }) => url !== ownUrl);
  if (others.length === 0) return 0;

  const moves: Promise<void>[] = [];
  let own = capacity.load;
  for (const kind of kinds) {
    for (const resident of leastDisturbedFirst(residents().filter((each) => each.canMove && each.kind === kind))) {
      const taker = others.sort((a, b) => fullness(a.load, kind) - fullness(b.load, kind))[0] as NodeLoad;
      if (moves.length === MOVES_PER_ROUND || !isWorthMoving(kind, own, taker.load)) break;
      own = withMore(own, kind, -1);
      taker.load = withMore(taker.load, kind, 1);
      moves.push(resident.moveTo(taker.url));
    }
  }
  await Promise.allSettled(moves);
  return moves.length;
}

/** Among equals the order stays that in which they came, so one that has just arrived goes last. */
function leastDisturbedFirst(residents: Resident[]): Resident[] {
  const disturbed = ({ match, audience }: Resident): number => (match.play.standing.paused ? 0 : audience.members.size);
  return residents.sort((a, b) => disturbed(a) - disturbed(b));
}
