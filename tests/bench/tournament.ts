// A Swiss of 256 in which every entrant watches: how long a result takes to reach them, on the socket and by fetching
// the tournament again. Run with `npx tsx tests/bench/tournament.ts`, after a build.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_PREFIX } from '@ludoteca/protocol';
import { startClub } from '../support/club';

const [WATCHERS, RESULTS, RUSHES] = [256, 30, 5];

/** Of the two processes that serve watchers, from Linux's count in hundredths of a second. */
function serverCpuMs(): number {
  const stats = ['gateway', 'matchmaking']
    .flatMap((name) => club.processes(name))
    .map(({ pid }) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' '));
  return stats.reduce((sum, fields) => sum + (Number(fields[11]) + Number(fields[12])) * 10, 0);
}

function report(what: string, times: number[], cpuBefore: number): void {
  const cpuMs = ((serverCpuMs() - cpuBefore) * WATCHERS) / times.length;
  const at = (share: number) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(0);
  console.log(`${what}: median ${at(0.5)} ms, p95 ${at(0.95)} ms; ${cpuMs.toFixed(0)} ms of the server's CPU a result`);
}

const club = await startClub();
try {
  const { client } = await club.admin();
  const desk = client.adminTournaments;
  const terms = { name: 'Open', game: 'chess', mode: 'blitz', format: 'swiss', rounds: 7, overTheBoard: true } as const;
  const { id } = await desk.create(terms);
  const watchers = [];
  while (watchers.length < WATCHERS) {
    watchers.push(await club.guest());
    await watchers.at(-1).client.tournaments.enter({ id });
  }
  await desk.start({ id });
  const open = async () => (await client.tournaments.get({ id })).pairings.filter(({ result }) => !result);
  const enter = ({ number, seeds }) => desk.setResult({ id, number: String(number), winner: seeds[number % 2] });
  for (const pairing of await open()) await enter(pairing);
  const boards = await open();

  let [sentAt, subscribed, bytes] = [0, 0, 0];
  const pushed: number[] = [];
  const lobbies = watchers.map((watcher) => watcher.client.joinLobby());
  lobbies.forEach((lobby, index) => {
    lobby.watch(`tournament:${id}`, ({ items: [news] = [] }) => {
      if (news?.change) pushed.push(performance.now() - sentAt);
      else if (news) subscribed++;
      if (news?.change && index === 0) bytes += JSON.stringify(news).length;
    });
  });
  while (subscribed < WATCHERS) await sleep(100);
  let cpu = serverCpuMs();
  for (const [done, pairing] of boards.splice(0, RESULTS).entries()) {
    await sleep(200);
    sentAt = performance.now();
    await enter(pairing);
    while (pushed.length < (done + 1) * WATCHERS) await sleep(10);
  }
  report(`From a result to a watcher, in changes of ${(bytes / RESULTS / 1000).toFixed(1)} KB`, pushed, cpu);
  for (const lobby of lobbies) lobby.close();

  const fetched: number[] = [];
  cpu = serverCpuMs();
  for (const pairing of boards.splice(0, RUSHES)) {
    await enter(pairing);
    const start = performance.now();
    await Promise.all(
      watchers.map(async ({ token }) => {
        const response = await fetch(`${club.url}${API_PREFIX}/tournaments/${id}`, {
          headers: { authorization: `Bearer ${token}` },
        });
        if (!response.ok) throw new Error(await response.text());
        bytes = (await response.arrayBuffer()).byteLength;
        fetched.push(performance.now() - start);
      }),
    );
  }
  report(`All fetching its ${(bytes / 1000).toFixed(0)} KB at once`, fetched, cpu);
} finally {
  await club.stop();
}
