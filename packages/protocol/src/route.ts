import type * as z from 'zod';

export const SERVICES = ['gateway', 'accounts', 'matchmaking', 'simulation', 'stats'] as const;
export type Service = (typeof SERVICES)[number];

/**
 * Who may call: `user` includes guests, `member` does not, and `internal` is another service. `organiser` is staff or
 * the leader of any group, and leaves it to the handler to check which.
 */
export type Access = 'anyone' | 'user' | 'member' | 'organiser' | 'moderator' | 'admin' | 'internal';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
/** A method and a path, such as `GET /matches/{id}`. */
export type Endpoint = `${Method} /${string}`;

/** One definition gives a route its validation, its access check, its OpenAPI entry and its SDK method. */
export interface Route {
  service: Service;
  endpoint: Endpoint;
  access: Access;
  /** Open even when the club is closed to all but members: always, or while the club shows its boards. */
  door?: true | 'boards';
  /** Every open tab asks for it by itself, so a request by cookie does not count as the caller's being there. */
  ambient?: true;
  /** It asks for a new match, so a pupil whose leader has stopped play is refused. */
  seeksMatch?: true;
  summary: string;
  /** For GET and DELETE, and beside a body that is a document. */
  query?: z.ZodType;
  /** For POST, PUT and PATCH. */
  body?: z.ZodType;
  reply?: z.ZodType;
  /** Lists in the reply that leave out an item about someone whom the caller may not see. Elsewhere they are nameless. */
  omitsHidden?: readonly string[];
  /** 200 by default, or 204 when there is no reply. */
  status?: number;
  /** In bytes, in place of the club's general limit. */
  bodyLimit?: number;
  /** The body or reply is a document rather than named fields, so the SDK has a method written for it. */
  raw?: true;
  /** The media type of a reply that is a document. */
  replyType?: string;
  /** The thing has an `ETag`: a write takes `If-Match` and `If-None-Match`, and a PUT that creates it gives 201. */
  versioned?: true;
}

export function route<const R extends Route>(definition: R): R {
  return definition;
}

export type ParamsOf<E extends string> = E extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & ParamsOf<Rest>
  : unknown;

/** A caller gives the path's parameters and the query's or body's fields in one object. */
export type InputOf<R extends Route> = ParamsOf<R['endpoint']> &
  (R extends { query: z.ZodType } ? z.input<R['query']> : unknown) &
  (R extends { body: z.ZodType } ? z.input<R['body']> : unknown);

export type ReplyOf<R extends Route> = R extends { reply: z.ZodType } ? z.output<R['reply']> : undefined;
