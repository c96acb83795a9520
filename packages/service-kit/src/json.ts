import { Problem, type ProblemExtras } from '@ludoteca/protocol';
import type * as z from 'zod';

const MAX_JSON_DEPTH = 64;

const QUOTE = 34;
const BACKSLASH = 92;
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
// With the u flag a whole surrogate pair is one character, so this finds only halves. Postgres can store neither.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Parses JSON from outside, refusing what is nested too deep to walk or holds text that cannot be stored. */
export function parseJson(text: string): unknown {
  if (isTooDeep(text)) throw new Problem(400, 'too-deep', `JSON may nest at most ${MAX_JSON_DEPTH} deep.`);
  try {
    // Such characters can only be written as escapes, so most bodies skip the slow reviver.
    return text.includes('\\u') ? JSON.parse(text, refuseUnstorable) : JSON.parse(text);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(400, 'bad-json', 'This is not valid JSON.');
  }
}

/** Throws a 400 that names what is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown, name = 'message'): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${[name, ...path].join('.')}: ${message}`);
  throw new Problem(400, 'invalid-request', faults.join('; ').slice(0, 500), boundBroken(parsed.error.issues));
}

/** A text or a number out of its bounds is the one kind of fault that a person at a form can make and mend. */
function boundBroken([issue]: readonly z.core.$ZodIssue[]): ProblemExtras {
  if (issue?.code !== 'too_small' && issue?.code !== 'too_big') return {};
  const isUnder = issue.code === 'too_small';
  const limit = Number(isUnder ? issue.minimum : issue.maximum);
  const values = { field: String(issue.path.at(-1) ?? ''), limit };
  if (issue.origin === 'number') return { reason: isUnder ? 'number-too-low' : 'number-too-high', values };
  if (issue.origin !== 'string') return {};
  if (!isUnder) return { reason: 'text-too-long', values };
  return { reason: limit === 1 ? 'text-blank' : 'text-too-short', values };
}

function refuseUnstorable(key: string, value: unknown): unknown {
  if (UNSTORABLE.test(key) || (typeof value === 'string' && UNSTORABLE.test(value))) {
    throw new Problem(400, 'bad-character', 'Text may not hold a NUL character or half a surrogate pair.');
  }
  return value;
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_ARRAY || code === OPEN_OBJECT) && ++depth > MAX_JSON_DEPTH) return true;
  }
  return false;
}
