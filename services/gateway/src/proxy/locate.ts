import type { MatchKit } from '@ludoteca/match-store';
import type { Service } from '@ludoteca/protocol';
import { unavailable } from '@ludoteca/service-kit';
import type { GatewayConfig } from '../config';

export type InnerService = Exclude<Service, 'gateway'>;

/** A service's address. For simulation that is the match's lease holder, or else any live node. */
export async function locate(
  { config, matches }: MatchKit<GatewayConfig>,
  service: InnerService,
  matchId?: string,
): Promise<string> {
  const url = service === 'simulation' ? await matches.nodes.locate(matchId) : config[`LUDOTECA_${upper(service)}_URL`];
  if (!url) throw unavailable();
  return url;
}

function upper<Text extends string>(text: Text): Uppercase<Text> {
  return text.toUpperCase() as Uppercase<Text>;
}
