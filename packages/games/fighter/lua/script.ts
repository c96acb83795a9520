import { type PackError, packError } from '../pack/fault';
import { LuaError, MAX_SOURCE_BYTES, startLua } from './machine';
import { SANDBOX, SUBJECT_FIELDS } from './sandbox';

export type Subject = Record<Exclude<(typeof SUBJECT_FIELDS)[number], 'state'>, number> & { state: string };

export interface Call {
  me: Subject;
  foe: Subject;
  distance: number;
  /** Whether to fail if the function changes a captured local. It is slower, and the local is reset either way. */
  watchful: boolean;
  vars: Readonly<Record<string, number>>;
}

export interface Reply {
  truthy: boolean;
  vars: Record<string, number>;
  /** The table that the function returned, if it returned one. */
  fields: Record<string, string | number>;
}

export interface Script {
  file: string;
  functions: readonly string[];
  /** Throws a `PackError` when the script fails. The script stays usable, and remembers nothing. */
  call(name: string, call: Call): Reply;
}

/** Lua compares strings piece by piece between zero bytes, ten times as slowly. Only a literal can bring one in. */
const ZERO_BYTE = /\0|\\(000|00?(?!\d)|x00|u\{0+\})/;

export async function loadScript(
  file: string,
  source: string,
  variables: readonly string[],
  isFenced: boolean,
): Promise<Script> {
  if (new TextEncoder().encode(source).length > MAX_SOURCE_BYTES) {
    throw packError(file, `A script is at most ${MAX_SOURCE_BYTES / 1024} KiB.`);
  }
  const zeroLine = isFenced ? source.split('\n').findIndex((line) => ZERO_BYTE.test(line)) : -1;
  if (zeroLine >= 0) throw packError(`${file}:${zeroLine + 1}`, 'A string cannot hold a zero byte.');
  const entry = await startLua(SANDBOX, isFenced);
  function run(subject: string, ...args: readonly (string | number)[]): string[] {
    try {
      return entry(...args).split('\t');
    } catch (error) {
      throw error instanceof LuaError ? explain(file, subject, error.message) : error;
    }
  }

  const functions = run('The script', 'load', file, source);
  entry('declare', ...variables);
  return {
    file,
    functions,
    call(name, { me, foe, distance, watchful, vars }) {
      const subjects = [me, foe].flatMap((subject) => SUBJECT_FIELDS.map((field) => subject[field]));
      const values = variables.map((variable) => vars[variable] ?? 0);
      const [truthy, ...rest] = run(`"${name}"`, 'invoke', name, Number(watchful), distance, ...subjects, ...values);
      const reply: Reply = { truthy: truthy === '1', vars: {}, fields: {} };
      for (const [index, variable] of variables.entries()) reply.vars[variable] = Number(rest[index]);
      for (let at = variables.length; at < rest.length; at += 2) {
        const [key = '', value = ''] = rest.slice(at);
        reply.fields[key] = value.startsWith("'") ? value.slice(1) : Number(value);
      }
      return reply;
    },
  };
}

function explain(file: string, subject: string, raw: string): PackError {
  const [, syntax, line, cause = ''] = /^(syntax\t)?(?:.*?:(\d+): )?(.*)$/s.exec(raw.slice(0, 400)) ?? [];
  return packError(
    line ? `${file}:${line}` : file,
    syntax ? `Lua syntax error: ${cause}` : `${subject} failed: ${cause}`,
  );
}
