/** One operation of a JSON Patch (RFC 6902) on a view. Its `path` is never empty. */
export type ViewChange = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

type Fields = Record<string, unknown>;

/** The characters that an operation takes besides its path and value. */
const CHANGE_WEIGHT = 36;
/** Patch libraries rightly refuse this key, so an object that has it is sent whole. */
const FORBIDDEN_KEY = '__proto__';

/**
 * What turns the JSON of one view into that of another, down to the order of keys. Null when the whole view is about as
 * short. Parts that the two share are not looked into, so the cost follows what changed.
 */
export function changesBetween(before: unknown, after: unknown): ViewChange[] | null {
  const changes: ViewChange[] = [];
  compare(before, after, '', changes);
  return changes[0]?.path === '' ? null : changes;
}

/** Edits the view in place. */
export function applyChanges(view: unknown, changes: readonly ViewChange[]): void {
  for (const change of changes) {
    const [, ...keys] = change.path.split('/').map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
    const key = keys.pop() as string;
    const parent = keys.reduce((part, step) => Object.getOwnPropertyDescriptor(part, step)?.value, view as Fields);
    if (change.op !== 'remove') parent[key] = change.value;
    else if (Array.isArray(parent)) parent.pop();
    else delete parent[key];
  }
}

/** Adds the changes for one part of a view, and gives their weight. */
function compare(before: unknown, after: unknown, path: string, changes: ViewChange[]): number {
  if (before === after) return 0;
  const start = changes.length;
  let piecemeal = Number.POSITIVE_INFINITY;
  if (Array.isArray(before) && Array.isArray(after)) piecemeal = compareItems(before, after, path, changes);
  else if (isPlain(before) && isPlain(after)) piecemeal = compareFields(before, after, path, changes);
  if (piecemeal === 0) return 0;

  const whole = (path === '' ? 0 : CHANGE_WEIGHT + path.length) + weigh(after, piecemeal);
  if (piecemeal < whole) return piecemeal;
  changes.length = start;
  changes.push({ op: 'replace', path, value: after });
  return whole;
}

/** A list only ever gains or loses items at its end. */
function compareItems(before: unknown[], after: unknown[], path: string, changes: ViewChange[]): number {
  let weight = 0;
  for (let index = 0; index < after.length; index++) {
    const item = after[index] ?? null;
    if (index >= before.length) weight += note({ op: 'add', path: `${path}/${index}`, value: item }, changes);
    else if (item !== before[index]) weight += compare(before[index] ?? null, item, `${path}/${index}`, changes);
  }
  for (let index = before.length - 1; index >= after.length; index--) {
    weight += note({ op: 'remove', path: `${path}/${index}` }, changes);
  }
  return weight;
}

/** Gives infinity when no changes could leave the keys in the right order. */
function compareFields(before: Fields, after: Fields, path: string, changes: ViewChange[]): number {
  if (has(before, FORBIDDEN_KEY) || has(after, FORBIDDEN_KEY)) return Number.POSITIVE_INFINITY;
  const pathOf = (key: string): string => `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  const keys = Object.keys(after).filter((key) => has(after, key));
  let kept = 0;
  let weight = 0;
  for (const key of Object.keys(before)) {
    if (!has(before, key)) continue;
    if (!has(after, key)) weight += note({ op: 'remove', path: pathOf(key) }, changes);
    else if (key !== keys[kept++]) return Number.POSITIVE_INFINITY;
    else if (before[key] !== after[key]) weight += compare(before[key], after[key], pathOf(key), changes);
  }
  for (const key of keys.slice(kept)) weight += note({ op: 'add', path: pathOf(key), value: after[key] }, changes);
  return weight;
}

function note(change: ViewChange, changes: ViewChange[]): number {
  changes.push(change);
  return CHANGE_WEIGHT + change.path.length + ('value' in change ? weigh(change.value) : 0);
}

/** Roughly how long a value's JSON is. It stops counting once past `limit`. */
function weigh(value: unknown, limit = Number.POSITIVE_INFINITY): number {
  if (typeof value === 'string') return value.length + 3;
  if (typeof value !== 'object' || value === null) return 4;
  let weight = 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && weight <= limit; index++) weight += weigh(value[index], limit - weight);
  } else {
    for (const key in value) {
      if (weight <= limit) weight += key.length + 3 + weigh((value as Fields)[key], limit - weight);
    }
  }
  return weight;
}

/** Anything else, such as a date, may have JSON that its fields do not show. */
function isPlain(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** As JSON has it, which leaves out what is undefined. */
function has(fields: Fields, key: string): boolean {
  return Object.hasOwn(fields, key) && fields[key] !== undefined && typeof fields[key] !== 'function';
}
