import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

/** Whether a connection may be opened to an IP address. */
export type Reach = (address: string) => boolean;

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const LOCAL_RANGES = ['loopback', 'private', 'uniqueLocal', 'carrierGradeNat'];

function ownNetworks(): string[] {
  return Object.values(networkInterfaces()).flatMap((addresses = []) => addresses.flatMap(({ cidr }) => cidr ?? []));
}

/** For an address that any user may give. This machine's own networks are not public, whatever their numbers. */
export function isPublic(address: string, networks: readonly string[] = ownNetworks()): boolean {
  const ip = ipaddr.process(address);
  const isIn = (range: ReturnType<typeof ipaddr.parseCIDR>): boolean =>
    ip.kind() === range[0].kind() && ip.match(range);
  if (ip.range() !== 'unicast' || (ip.kind() === 'ipv6' && !isIn(GLOBAL_IPV6))) return false;
  return !networks.some((cidr) => isIn(ipaddr.parseCIDR(cidr)));
}

/** For an admin's webhook, which may feed a program next door. Link-local addresses are where clouds keep secrets. */
export function isPublicOrLocal(address: string): boolean {
  return isPublic(address, []) || LOCAL_RANGES.includes(ipaddr.process(address).range());
}
