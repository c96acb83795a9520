/** The parts of JSON Schema that zod writes for a game's options. */
export interface OptionSchema {
  type?: string | string[];
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: OptionSchema[];
  properties?: Record<string, OptionSchema>;
  items?: OptionSchema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  multipleOf?: number;
  maxLength?: number;
  hidden?: boolean;
  /** Marks the game's own clock. */
  clock?: boolean;
  onlyWhen?: Options;
}

export type Options = Record<string, unknown>;

export function asOptions(value: unknown): Options {
  return typeof value === 'object' && value !== null ? (value as Options) : {};
}

export function shownProperties(schema: OptionSchema): [string, OptionSchema][] {
  return Object.entries(schema.properties ?? {}).filter(
    ([, property]) => !property.hidden && !withoutNull(property)?.hidden,
  );
}

/** Those of the shown properties that have an effect, given the values of the others. */
export function relevantProperties(schema: OptionSchema, options: Options): [string, OptionSchema][] {
  const chosen = (key: string): unknown =>
    options[key] === undefined ? schema.properties?.[key]?.default : options[key];
  return shownProperties(schema).filter(([, { onlyWhen = {} }]) =>
    Object.entries(onlyWhen).every(([key, value]) => chosen(key) === value),
  );
}

/** The options that count at a pace: over days, the game's own clock does not. */
export function atPace(schema: OptionSchema, daysPerTurn: number | undefined): OptionSchema {
  const properties = Object.entries(schema.properties ?? {}).filter(([, { clock }]) => !(clock && daysPerTurn));
  return { ...schema, properties: Object.fromEntries(properties) };
}

/** The schema's other half if it allows null, which the form shows as a switch. */
export function withoutNull(schema: OptionSchema): OptionSchema | undefined {
  if (Array.isArray(schema.type) && schema.type.includes('null')) {
    return { ...schema, type: schema.type.find((type) => type !== 'null'), default: schema.default ?? undefined };
  }
  const others = schema.anyOf?.filter((branch) => branch.type !== 'null') ?? [];
  if (!schema.anyOf || others.length === schema.anyOf.length) return undefined;
  return {
    ...(others.length === 1 ? others[0] : { anyOf: others }),
    ...(schema.default != null && { default: schema.default }),
  };
}

/** The values to choose among, if the schema is a closed list. */
export function choicesOf(schema: OptionSchema): unknown[] | undefined {
  if ('const' in schema) return [schema.const];
  if (!schema.anyOf) return schema.enum;
  const lists = schema.anyOf.map(choicesOf);
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** A valid value to start from. */
export function startingValue(schema: OptionSchema): unknown {
  if (schema.type === 'object') {
    const fields = Object.entries(schema.properties ?? {}).map(([key, property]) => [key, startingValue(property)]);
    return { ...Object.fromEntries(fields), ...asOptions(schema.default) };
  }
  if (schema.default !== undefined) return schema.default;
  if (schema.type === 'boolean') return false;
  if (schema.type === 'integer' || schema.type === 'number')
    return Math.max(0, schema.minimum ?? (schema.exclusiveMinimum ?? -1) + 1);
  return choicesOf(schema)?.[0];
}
