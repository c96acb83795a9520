import {
  type Api,
  type Endpoint,
  type InputOf,
  type ReplyOf,
  type Route,
  requestFor,
  type SignedIn,
} from '@ludoteca/protocol';
import endpoints from '#endpoints';
import {
  type AuditCsvCalls,
  auditCsvCalls,
  type GroupCsvCalls,
  groupCsvCalls,
  type RosterCalls,
  rosterCalls,
  type TournamentFileCalls,
  tournamentFileCalls,
  type UserCsvCalls,
  userCsvCalls,
} from './csv-calls';
import { LobbyConnection } from './lobby-connection';
import { type JoinOptions, MatchConnection } from './match-connection';
import { type AdminPackCalls, adminPackCalls, type PackCalls, packCalls } from './pack-calls';
import { type SaveCalls, saveCalls } from './save-calls';
import { type ClientOptions, Transport, unreachable } from './transport';

type Call<R> = R extends Route
  ? (
      ...input: Record<never, never> extends InputOf<R> ? [input?: InputOf<R>] : [input: InputOf<R>]
    ) => Promise<ReplyOf<R>>
  : never;

type Calls = {
  [Group in keyof Api]: {
    [Name in keyof Api[Group] as Api[Group][Name] extends { raw: true } ? never : Name]: Call<Api[Group][Name]>;
  };
};

export interface Client extends Calls {
  groups: Calls['groups'] & GroupCsvCalls;
  saves: Calls['saves'] & SaveCalls;
  rosters: Calls['rosters'] & RosterCalls;
  adminUsers: Calls['adminUsers'] & UserCsvCalls;
  tournaments: Calls['tournaments'] & TournamentFileCalls;
  adminClub: Calls['adminClub'] & AuditCsvCalls;
  packs: Calls['packs'] & PackCalls;
  adminPacks: Calls['adminPacks'] & AdminPackCalls;
  transport: Transport;
  /** Connects to a match, as its player or as a spectator. Close the connection when done. */
  joinMatch<View = unknown, Action = unknown, Event = unknown>(
    id: string,
    options?: JoinOptions,
  ): MatchConnection<View, Action, Event>;
  /** Connects to the lobby, to be online and hear of matches, tables and chat. Close the connection when done. */
  joinLobby(): LobbyConnection;
}

export function createClient(options: ClientOptions = {}): Client {
  const transport = new Transport(options);
  const calls = callsThrough(transport);
  return {
    ...calls,
    auth: keepingToken(calls.auth, transport, options),
    groups: { ...calls.groups, ...groupCsvCalls(transport) },
    saves: { ...calls.saves, ...saveCalls(transport) },
    rosters: { ...calls.rosters, ...rosterCalls(transport) },
    adminUsers: { ...calls.adminUsers, ...userCsvCalls(transport) },
    tournaments: { ...calls.tournaments, ...tournamentFileCalls(transport) },
    adminClub: { ...calls.adminClub, ...auditCsvCalls(transport) },
    packs: { ...calls.packs, ...packCalls(transport) },
    adminPacks: { ...calls.adminPacks, ...adminPackCalls(transport) },
    transport,
    joinMatch: (id, joining) => new MatchConnection(transport, id, joining),
    joinLobby: () => new LobbyConnection(transport),
  };
}

/** The club's own site has no `url`. It is known by its cookie, and keeps tokens away from its scripts. */
function keepingToken(auth: Calls['auth'], transport: Transport, { url }: ClientOptions): Calls['auth'] {
  const keep = (signedIn: SignedIn): SignedIn => {
    if (url) transport.token = signedIn.token;
    return signedIn;
  };
  return {
    ...auth,
    guest: () => auth.guest().then(keep),
    register: (input) => auth.register(input).then(keep),
    login: (input) => auth.login(input).then(keep),
    setUp: (input) => auth.setUp(input).then(keep),
    async logout() {
      await auth.logout();
      transport.token = undefined;
    },
  };
}

function callsThrough(transport: Transport): Calls {
  const callFor = (endpoint: Endpoint) => async (input?: object) => {
    const { method, path, json } = requestFor(endpoint, input);
    const text = await (await transport.fetch(method, path, { json })).text().catch(unreachable);
    return text === '' ? undefined : JSON.parse(text);
  };
  return mapValues<Record<string, Endpoint>>(endpoints, (group) => mapValues(group, callFor)) as Calls;
}

function mapValues<Value>(record: Record<string, Value>, change: (value: Value) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
