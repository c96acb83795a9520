/** Lays a pack's entries over the inherited ones, field by field where both have the name. */
export function overlay<Entry extends object>(
  base: Readonly<Record<string, Entry>>,
  own: Readonly<Record<string, Entry>>,
): Map<string, Entry> {
  const table = new Map(Object.entries(base));
  for (const [name, entry] of Object.entries(own)) table.set(name, { ...table.get(name), ...entry });
  return table;
}

/** A name, then the name that it is `like`, and so on. It stops short of an unknown name or a circle. */
export function lineage(table: ReadonlyMap<string, { like?: string }>, name: string): string[] {
  const names: string[] = [];
  for (let at: string | undefined = name; at && table.has(at) && !names.includes(at); at = table.get(at)?.like) {
    names.push(at);
  }
  return names;
}

/** Fills in each entry from those that it is `like`. */
export function inherit<Entry extends { like?: string }>(table: ReadonlyMap<string, Entry>): Map<string, Entry> {
  return mapValues(table, (_, name) =>
    Object.assign(
      {},
      ...lineage(table, name)
        .map((ancestor) => table.get(ancestor))
        .reverse(),
    ),
  );
}

export function mapValues<Key, From, To>(
  table: ReadonlyMap<Key, From>,
  convert: (value: From, key: Key) => To,
): Map<Key, To> {
  return new Map([...table].map(([key, value]) => [key, convert(value, key)]));
}
