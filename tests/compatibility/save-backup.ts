import { version } from '../../package.json';
import { build } from '../support/build';
import { classOf } from '../support/classes';
import { ludoteca, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { writeStones } from '../support/games';
import { eventually, meetInQueue, playMoves, startBotMatch } from '../support/matches';

// Keeps a backup made by this version, which later versions must restore. It takes as long as the longest race.

const LONGEST_MATCH_MS = 20 * 60_000;
const WEEK_MS = 7 * 24 * 60 * 60_000;

build('--no-site');
const club = await startClub({
  env: { LUDOTECA_TEST_GAMES: 'false', LUDOTECA_BOT_PAUSES: 'false', LUDOTECA_BOT_BUDGET_MS: '200' },
});
try {
  const [keeper, rival] = [await club.admin('Keeper'), await club.register('Rival')];
  const { client } = keeper;
  const { games } = await client.games.list();
  await client.saves.put({ game: 'chess', slot: 'notes', data: { kept: true } });

  const rated = await meetInQueue([keeper, rival], 'chess', 'rapid');
  await playMoves(rated.id, rated.seated, 'f2f3 e7e5 g2g4 d8h4');

  await Promise.all(
    games.map(async (game) => {
      const id = await startBotMatch(keeper, game, { seated: false });
      await eventually(async () => (await client.matches.get({ id })).status === 'finished', LONGEST_MATCH_MS);
      console.error(`A match of ${game.id} has finished`);
    }),
  );
  await eventually(async () => (await client.adminMatches.live()).matches.length === 0);

  // A turn game waits for its person, and bots keep a real-time one going.
  for (const game of games) {
    const id = await startBotMatch(keeper, game, { seated: game.kind === 'turn' });
    await eventually(async () => {
      const { seq, seat, toAct } = await client.matches.get({ id });
      return seat === null ? seq > 8 : toAct.includes(seat);
    });
  }

  await client.puzzles.giveUp((await client.puzzles.next({ game: 'chess' })).attempt);
  await client.puzzles.next({ game: 'rummi' });
  const { id: groupId, leader, pupils } = await classOf(club, keeper, ['Pupil One']);
  const dueAt = new Date(Date.now() + WEEK_MS).toISOString();
  const puzzles = { count: 2, rating: 800 };
  const homework = await leader.client.homework.set({ id: groupId, game: 'chess', title: 'Kept', dueAt, puzzles });
  for (const pupil of pupils) {
    const { attempt } = await pupil.client.homework.start({ id: homework.id, puzzleId: homework.puzzleIds[0] });
    await pupil.client.puzzles.giveUp(attempt);
  }
  const swiss = await client.adminTournaments.create({
    name: 'Kept',
    game: 'chess',
    mode: 'blitz',
    format: 'swiss',
    rounds: 3,
  });
  for (const player of [keeper, rival]) await player.client.tournaments.enter(swiss);
  const terms = { userId: keeper.id, game: 'chess', daysPerTurn: 14, seat: 'first' } as const;
  const { matchId } = await client.challenges.accept(await rival.client.challenges.create(terms));
  await playMoves(matchId, [rival, keeper], 'e2e4');
  const added = await club.run('game', 'add', writeStones(temporaryFolder()));
  if (added.code !== 0) throw new Error(added.stderr);

  const { code, stdout, stderr } = await ludoteca([
    'backup',
    `tests/compatibility/kept/${version}.ludoteca`,
    '--data',
    club.data,
  ]);
  console.log(stdout + stderr);
  process.exitCode = code;
} finally {
  await club.stop();
}
