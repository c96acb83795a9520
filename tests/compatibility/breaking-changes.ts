import { isDeepStrictEqual } from 'node:util';
import type { OpenApi, Operation, Payload, Schema } from '../../services/gateway/src/reference/document';

/** What a client sends may only widen, and what it is sent may only narrow or gain fields and kinds. */
type Direction = 'request' | 'reply';

const ACCESS_ORDER = ['anyone', 'user', 'member', 'organiser', 'moderator', 'admin'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function choicesOf(schema: Schema): Schema[] {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap(choicesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema: Schema): unknown[] | undefined =>
  schema.enum ?? ('const' in schema ? [schema.const] : undefined);

function tightenings(before: Schema, after: Schema): string[] {
  const [was, is] = [before, after] as Record<string, number | undefined>[];
  const moved = (key: string, sign: number) =>
    is?.[key] !== undefined && !(sign * (was?.[key] ?? Number.NaN) >= sign * is[key]);
  const patternChanged = is?.pattern !== undefined && is.pattern !== was?.pattern;
  return [
    ...LOWER_BOUNDS.filter((key) => moved(key, 1)),
    ...UPPER_BOUNDS.filter((key) => moved(key, -1)),
    ...(patternChanged ? ['pattern'] : []),
  ];
}

function* compareFields(before: Schema, after: Schema, direction: Direction, at: string): Generator<string> {
  for (const [name, field] of Object.entries(before.properties ?? {})) {
    const now = after.properties?.[name];
    if (now) yield* compare(field, now, direction, `${at}.${name}`);
    else yield `${at}.${name} is gone`;
  }
  const [needed, promised] = direction === 'request' ? [after, before] : [before, after];
  for (const name of needed.required ?? []) {
    if (after.properties?.[name] && !promised.required?.includes(name)) {
      yield `${at}.${name} is now ${direction === 'request' ? 'required' : 'optional'}`;
    }
  }
}

function* compareOne(before: Schema, after: Schema, direction: Direction, at: string): Generator<string> {
  const [narrow, wide] = direction === 'request' ? [before, after] : [after, before];
  if (wide.type !== undefined && wide.type !== narrow.type && !(wide.type === 'number' && narrow.type === 'integer')) {
    yield `${at} changed from ${before.type ?? 'any'} to ${after.type ?? 'any'}`;
    return;
  }
  const [was, is] = [valuesOf(before), valuesOf(after)];
  if (is && was?.some((value) => !is.some((kept) => isDeepStrictEqual(kept, value)))) yield `${at} has lost a value`;
  if (direction === 'request') {
    if (is && !was) yield `${at} now takes only some values`;
    for (const key of tightenings(before, after)) yield `${at} has a tighter ${key}`;
  }
  yield* compareFields(before, after, direction, at);
  if (before.items && after.items) yield* compare(before.items, after.items, direction, `${at}[]`);
  if (typeof before.additionalProperties === 'object' && typeof after.additionalProperties === 'object') {
    yield* compare(before.additionalProperties, after.additionalProperties, direction, `${at}.*`);
  }
}

function* compare(before: Schema, after: Schema, direction: Direction, at: string): Generator<string> {
  const [olds, news] = [choicesOf(before), choicesOf(after)];
  const isNull = ({ type }: Schema) => type === 'null';
  if (direction === 'reply' && before.type !== undefined && news.some(isNull) && !olds.some(isNull))
    yield `${at} may now be null`;
  for (const old of olds.filter((choice) => direction === 'request' || !isNull(choice))) {
    const attempts = news.map((choice) => [...compareOne(old, choice, direction, at)]);
    yield* attempts.reduce((best, attempt) => (attempt.length < best.length ? attempt : best));
  }
}

const schemaIn = (payload?: Payload): Schema => Object.values(payload?.content ?? {})[0]?.schema ?? {};

function queryOf({ parameters = [] }: Operation): Schema {
  const query = parameters.filter((parameter) => parameter.in === 'query');
  return {
    properties: Object.fromEntries(query.map(({ name, schema = {} }) => [name, schema])),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  };
}

function* compareOperation(before: Operation, after: Operation, at: string): Generator<string> {
  const rank = (operation: Operation) => ACCESS_ORDER.indexOf(operation['x-access'] ?? 'anyone');
  if (rank(after) > rank(before)) yield `${at} now needs ${after['x-access']}`;
  yield* compare(queryOf(before), queryOf(after), 'request', `${at} query`);
  const noBody: Schema = { type: 'object' };
  // The first release's document left out the bodies of its uploads.
  const wasUnsaid = !before.requestBody && after.requestBody?.content?.['application/octet-stream'];
  if (after.requestBody && !wasUnsaid) {
    yield* compare(
      before.requestBody ? schemaIn(before.requestBody) : noBody,
      schemaIn(after.requestBody),
      'request',
      `${at} body`,
    );
  }
  for (const [status, reply] of Object.entries(before.responses ?? {})) {
    const now = after.responses?.[status];
    if (now) yield* compare(schemaIn(reply), schemaIn(now), 'reply', `${at} ${status}`);
    else yield `${at} no longer replies ${status}`;
  }
}

/** What would break a client that was written against `before`. */
export function breakingChanges(before: Pick<OpenApi, 'paths'>, after: Pick<OpenApi, 'paths'>): string[] {
  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) => {
      const at = `${method.toUpperCase()} ${path}`;
      const now = after.paths[path]?.[method];
      return now ? [...compareOperation(operation, now, at)] : [`${at} is gone`];
    }),
  );
}
