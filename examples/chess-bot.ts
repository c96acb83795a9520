// A chess bot that queues for blitz and plays random legal moves. Give it an account of its own, mark that as a bot
// and make an API token, both in Settings. Then:
//
//   LUDOTECA_URL=http://127.0.0.1:3000 LUDOTECA_TOKEN=… npx tsx examples/chess-bot.ts [matches]
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@ludoteca/client';

interface View {
  /** In UCI. Empty unless it is this player's turn. */
  legalMoves: string[];
}

const url = process.env.LUDOTECA_URL ?? 'http://127.0.0.1:3000';
const client = createClient({ url, token: process.env.LUDOTECA_TOKEN });

async function findMatch(): Promise<string> {
  for (;;) {
    const ticket = await client.queue.status();
    if (ticket.status === 'matched') return ticket.matchId;
    if (ticket.status === 'idle') await client.queue.join({ game: 'chess', mode: 'blitz' });
    await sleep(500);
  }
}

async function play(id: string): Promise<void> {
  const connection = client.joinMatch<View>(id);
  let playedAt = -1;
  for (;;) {
    const { status, seq, view, outcome } = await connection.until(
      (match) => match.status !== 'active' || (match.seq > playedAt && match.view.legalMoves.length > 0),
    );
    if (status !== 'active') {
      console.log(`${id}: ${outcome?.reason ?? status}`);
      return connection.close();
    }
    playedAt = seq;
    const uci = view.legalMoves[Math.floor(Math.random() * view.legalMoves.length)];
    // A move is refused if the opponent resigns meanwhile, which the next round of the loop sees.
    await connection.act({ type: 'move', uci }).catch((problem) => console.error(problem.message));
  }
}

for (let left = Number(process.argv[2] ?? Infinity); left > 0; left--) await play(await findMatch());
