import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { on } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { delimiter, join } from 'node:path';
import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Evaluation } from '../bots/evaluation';
import { castlingByRook, lineIn, positionCommand } from '../bots/uci-text';

const SETTING = 'LUDOTECA_UCI_ENGINE';
const USUAL_PROGRAMS = ['stockfish', 'stockfish.exe'];
/** npm puts these on the PATH of its scripts. The `stockfish` there comes with the browser's engine, and does not run. */
const NPM_COMMANDS = join('node_modules', '.bin');
/** How much longer than it was told to think an engine may take, starting up included. */
const PATIENCE_MS = 15_000;
const IDLE_MS = 30_000;

/** The program that the setting names, or else Stockfish if it is on the PATH. `none` turns both off. */
export function findEngine(env: NodeJS.ProcessEnv = process.env): string | null {
  const named = env[SETTING];
  if (named === 'none') return null;
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => folder && !folder.endsWith(NPM_COMMANDS));
  const onPath = (program: string) => folders.map((folder) => join(folder, program));
  const found = (named ? [named, ...onPath(named)] : USUAL_PROGRAMS.flatMap(onPath)).find(isProgram);
  if (named && !found) throw new Error(`${SETTING}: "${named}" is not a program. Give an engine's path, or "none".`);
  return found ?? null;
}

/** Asks a program that speaks the Universal Chess Interface. Its process is kept for a while, as starting is slow. */
export class UciEngine {
  private idle: { session: Session; timer: NodeJS.Timeout } | undefined;

  constructor(private readonly program: string) {}

  async evaluate(startFen: string, moves: readonly string[], thinkMs: number): Promise<Evaluation> {
    const session = this.takeIdle() ?? new Session(this.program);
    try {
      const evaluation = await session.evaluate(startFen, moves, thinkMs);
      this.close();
      this.idle = { session, timer: setTimeout(() => this.close(), IDLE_MS).unref() };
      return evaluation;
    } catch (error) {
      session.close();
      throw error;
    }
  }

  close(): void {
    this.takeIdle()?.close();
  }

  private takeIdle(): Session | undefined {
    const { idle } = this;
    this.idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.session.isAlive ? idle.session : undefined;
  }
}

/** One running engine. */
export class Session {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly output: Interface;
  private readonly ended = new AbortController();
  private name: string | undefined;
  private knowsChess960 = false;

  constructor(private readonly program: string) {
    // The club's secrets are in the environment, and an engine needs none of them.
    const env = { PATH: process.env.PATH, NODE_ENV: process.env.NODE_ENV };
    this.child = spawn(program, [], { stdio: ['pipe', 'pipe', 'ignore'], env });
    this.output = createInterface({ input: this.child.stdout });
    const end = () => this.ended.abort();
    this.child.on('error', end).on('close', end).stdin.on('error', end);
    // An idle engine must not keep us running. It quits by itself when its input closes.
    for (const handle of [this.child, this.child.stdin as Socket, this.child.stdout as Socket]) handle.unref();
  }

  get isAlive(): boolean {
    return !this.ended.signal.aborted;
  }

  async evaluate(startFen: string, moves: readonly string[], thinkMs: number): Promise<Evaluation> {
    this.name ??= await this.greet();
    const played = this.knowsChess960 ? castlingByRook(startFen, moves) : moves;
    const position = positionCommand(startFen, played);
    const lines = await this.ask(`${position}\ngo movetime ${Math.ceil(thinkMs)}`, 'bestmove', thinkMs);
    const best = lines.at(-1)?.split(' ')[1] ?? '';
    const { score, depth, line } = lineIn(lines.findLast((info) => / score .* pv /.test(info)) ?? '');
    return { engine: this.name, score, depth, line: line[0] === best ? line : [best] };
  }

  close(): void {
    this.child.kill('SIGKILL');
  }

  private async greet(): Promise<string> {
    const lines = await this.ask('uci', 'uciok', 0);
    this.knowsChess960 = lines.some((line) => line.startsWith('option name UCI_Chess960 '));
    await this.ask(`${this.knowsChess960 ? 'setoption name UCI_Chess960 value true\n' : ''}isready`, 'readyok', 0);
    return lines.find((line) => line.startsWith('id name '))?.slice('id name '.length) ?? 'UCI';
  }

  /** Everything that the engine says, up to the line that starts with `last`. */
  async ask(commands: string, last: string, thinkMs: number): Promise<string[]> {
    const timer = setTimeout(() => this.ended.abort(), thinkMs + PATIENCE_MS);
    const lines: string[] = [];
    try {
      const replies = on(this.output, 'line', { signal: this.ended.signal });
      this.child.stdin.write(`${commands}\n`);
      for await (const [line] of replies as AsyncIterable<[string]>) {
        lines.push(line);
        if (line.startsWith(last)) break;
      }
      return lines;
    } catch (cause) {
      throw new Error(`The engine ${this.program} did not answer with "${last}".`, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
