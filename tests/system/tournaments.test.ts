import { afterAll, expect, test } from 'vitest';
import { startClub } from '../support/club';
import { act, eventually, playMoves } from '../support/matches';

const club = await startClub({ anyLayout: true, env: { LUDOTECA_TOURNAMENT_BREAK_SECONDS: '0' } });
afterAll(() => club.stop());
const { client: admin } = await club.admin();

/** Starts one for two new players. `play(n)` waits for its nth match, opens it, and gives its players by seat. */
async function start(terms) {
  const players = [await club.guest(), await club.guest()];
  const { id } = await admin.adminTournaments.create({ name: 'Cup', game: 'chess', mode: 'blitz', ...terms });
  for (const { client } of players) await client.tournaments.enter({ id });
  await admin.adminTournaments.start({ id });
  const read = () => admin.tournaments.get({ id });
  async function play(number) {
    const matchId = await eventually(async () => (await read()).pairings[number - 1]?.matchIds[0]);
    const match = await admin.matches.get({ id: matchId });
    const seated = match.seats.map(({ userId }) => players.find((player) => player.id === userId));
    await playMoves(matchId, seated, 'e2e4 e7e5');
    return { match, seated };
  }
  return { id, read, play };
}

test('an arena at 5+0 gives nothing for a quick draw', async () => {
  const options = { clock: { initial: 300, increment: 0 } };
  const { id, read, play } = await start({ format: 'arena', minutes: 10, options });
  const { match, seated } = await play(1);
  expect(match.options).toMatchObject(options);
  await act(seated[0], match.id, { type: 'offer', offer: 'draw' });
  await act(seated[1], match.id, { type: 'accept', offer: 'draw' });
  await expect.poll(async () => (await read()).entrants.map(({ scores }) => scores)).toEqual([[0], [0]]);
  await admin.adminTournaments.finish({ id });
});

test('a Swiss is paired by the built service, and follows a void from the archive', async () => {
  const { read, play } = await start({ format: 'swiss', rounds: 1 });
  const { match, seated } = await play(1);
  await act(seated[1], match.id, { type: 'resign' });
  await expect.poll(read).toMatchObject({ status: 'finished', winners: [{ id: seated[0].id }] });
  await admin.adminBoards.voidMatch({ matchId: match.id, reason: 'Used an engine' });
  await expect.poll(read).toMatchObject({ winners: [], entrants: [{ points: 0 }, { points: 0 }] });
  expect(club.errorsLogged()).toEqual([]);
});
