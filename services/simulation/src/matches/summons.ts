import { type Header, isSolitary, seatsOf, usersOf } from '@ludoteca/engine';
import type { Channel } from '@ludoteca/service-kit';
import type { Resident } from '../hosting/resident';
import type { SimulationNode } from '../node/node';
import type { Simulation } from '../simulation';

// The lobby may call a player away at any moment. Bots can wait, so a clock that runs against them alone is stopped.

/** Matches whose player is wanted elsewhere. Whichever node has one acts on it. */
const CALLED_AWAY: Channel<string[]> = { name: 'called-away' };

export async function callAway({ kit }: Simulation, header: Header): Promise<void> {
  const most = kit.config.LUDOTECA_MAX_MATCHES_PER_USER;
  const lists = await Promise.all(usersOf(header).map((userId) => kit.matches.newest({ userId }, 0, most)));
  const others = lists.flat().filter((id) => id !== header.id);
  if (others.length > 0) await kit.broadcasts.publish(CALLED_AWAY, others);
}

export async function pauseWhenCalledAway({ kit }: Simulation, node: SimulationNode): Promise<void> {
  await kit.broadcasts.subscribe(CALLED_AWAY, (ids) => {
    for (const id of ids.filter((each) => node.isLive(each))) {
      kit.life.detach('pause a match against bots', node.open(id).then(pauseIfSolitary));
    }
  });
}

async function pauseIfSolitary({ match }: Resident): Promise<void> {
  const { header, play, policy } = match;
  const [seat] = seatsOf(header, usersOf(header)[0] ?? '');
  if (!isSolitary(header) || policy.pace !== 'live' || seat === undefined) return;
  await match.record(() => (play.standing.paused ? null : { type: 'pause', seat }));
}
