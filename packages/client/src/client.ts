import { type Api, type Endpoint, type InputOf, type ReplyOf, type Route, requestFor } from '@ludoteca/protocol';
import { endpoints } from './endpoints';
import { MatchConnection } from './match-connection';
import { type ClientOptions, Transport } from './transport';

type Call<R> = R extends Route
  ? (
      ...input: Record<never, never> extends InputOf<R> ? [input?: InputOf<R>] : [input: InputOf<R>]
    ) => Promise<ReplyOf<R>>
  : never;

type Calls = {
  [Group in keyof Api]: { [Name in keyof (typeof endpoints)[Group] & keyof Api[Group]]: Call<Api[Group][Name]> };
};

export interface Client extends Calls {
  transport: Transport;
  /** Connects to a match, as its player or as a spectator. Close the connection when done. */
  joinMatch<View = unknown, Action = unknown, Event = unknown>(id: string): MatchConnection<View, Action, Event>;
}

export function createClient(options: ClientOptions = {}): Client {
  const transport = new Transport(options);
  return {
    ...callsThrough(transport),
    transport,
    joinMatch: (id) => new MatchConnection(transport, id),
  };
}

function callsThrough(transport: Transport): Calls {
  const callFor = (endpoint: Endpoint) => async (input?: object) => {
    const { method, path, json } = requestFor(endpoint, input);
    const text = await (await transport.fetch(method, path, { json })).text();
    return text === '' ? undefined : JSON.parse(text);
  };
  return mapValues<Record<string, Endpoint>>(endpoints, (group) => mapValues(group, callFor)) as Calls;
}

function mapValues<Value>(record: Record<string, Value>, change: (value: Value) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
