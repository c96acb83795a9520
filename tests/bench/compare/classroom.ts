import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, createClient } from '@ludoteca/client';
import { fastRandom, type Random } from '@ludoteca/engine';
import { signInTestUser } from '@ludoteca/service-kit/testing';
import type { ChessAction, ChessView } from '../../../packages/games/chess/rules';
import { openMany } from './load';
import { atMost, type Measure } from './measure';
import { type Ours, withClub } from './ours';
import { percentile } from './usage';

const LESSON_MS = 45_000;
const PONDER_MS = { least: 500, spread: 1500 };
/** A third of the class has each. On the shortest, a bot that was charged for waiting would run out within the lesson. */
const CLOCK_SECONDS = [20, 60, 300];
const ANALYSTS = 2;
const ANALYSED = 'r1bq1rk1/pp3ppp/2n1pn2/2P5/5B2/2PB1N2/P2N1PPP/R2QK2R w - - 0 1';
const BOT = 1;

interface Lesson {
  endsAt: number;
  /** From sending each move to seeing the reply. */
  waitsMs: number[];
  lostOnTime: number;
}

/** Pupils all start at once and play random moves against `master`, while two others keep the analysis engine busy. */
export async function classroom(): Promise<Measure[]> {
  return [...(await withClub((ours) => teach(ours, 30, 2000))), ...(await withClub((ours) => teach(ours, 90, 4000)))];
}

async function teach({ club, kit }: Ours, size: number, limitMs: number): Promise<Measure[]> {
  const enrol = async (): Promise<Client> => createClient({ url: club.url, token: (await signInTestUser(kit)).token });
  const [pupils, analysts] = [await openMany(size, enrol), await openMany(ANALYSTS, enrol)];
  const lesson: Lesson = { endsAt: performance.now() + LESSON_MS, waitsMs: [], lostOnTime: 0 };
  await Promise.all([
    ...pupils.map(async (client, index) => {
      const random = fastRandom(index);
      const seconds = CLOCK_SECONDS[index % CLOCK_SECONDS.length];
      while (isOn(lesson)) await playMaster(client, { initial: seconds, increment: 0 }, random, lesson);
    }),
    ...analysts.map(async ({ games }) => {
      while (isOn(lesson)) await games.runTask({ game: 'chess', task: 'evaluate', input: { fens: [ANALYSED] } });
    }),
  ]);
  const { waitsMs, lostOnTime } = lesson;
  const note = `median ${Math.round(percentile(waitsMs, 0.5))} ms, of ${waitsMs.length} replies`;
  return [
    atMost(`${size} pupils against master, p95 wait in ms`, [percentile(waitsMs, 0.95)], limitMs, note),
    atMost(`${size} pupils against master, bots lost on time`, [lostOnTime], 0),
  ];
}

const isOn = ({ endsAt }: Lesson): boolean => performance.now() < endsAt;

async function playMaster(client: Client, clock: object, random: Random, lesson: Lesson): Promise<void> {
  const { id } = await client.matches.create({
    game: 'chess',
    options: { clock },
    seats: [{ type: 'me' }, { type: 'bot', bot: 'master' }],
  });
  const connection = client.joinMatch<ChessView, ChessAction>(id);
  let match = await connection.until();
  while (match.status === 'active' && isOn(lesson)) {
    await sleep(PONDER_MS.least + random.int(PONDER_MS.spread));
    const [sentAt, plies] = [performance.now(), match.view.moves.length];
    await connection.act({ type: 'move', uci: random.pick(match.view.legalMoves) }).catch((error: unknown) => {
      // A pupil may run out of time.
      if (connection.state.match?.status === 'active') throw error;
    });
    match = await connection.until(({ status, view }) => status !== 'active' || view.moves.length > plies + 1);
    if (match.view.moves.length > plies) lesson.waitsMs.push(performance.now() - sentAt);
  }
  const { end, moves } = match.view;
  if (end?.reason.startsWith('time') && moves.length % 2 === BOT) lesson.lostOnTime++;
  connection.close();
}
