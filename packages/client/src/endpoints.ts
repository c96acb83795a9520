import { api, type Endpoint, type Route } from '@ludoteca/protocol';

function endpointsOf(group: Record<string, Route>): Record<string, Endpoint> {
  return Object.fromEntries(
    Object.entries(group).flatMap(([name, { raw, endpoint }]) => (raw ? [] : [[name, endpoint]])),
  );
}

/** The protocol's routes without their schemas. A browser gets it as JSON that the build writes, and so needs no zod. */
export default Object.fromEntries(Object.entries(api).map(([name, group]) => [name, endpointsOf(group)]));
