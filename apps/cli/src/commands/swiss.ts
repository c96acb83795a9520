import { pairRound, readTrf } from '@ludoteca/swiss';
import { Command } from 'commander';
import { readTextFile } from '../text-file';

const MAX_FILE_MIB = 2;

export function swissCommand(): Command {
  const swiss = new Command('swiss').description('Pair Swiss tournaments by FIDE’s Dutch system');
  swiss
    .command('pair')
    .description(
      'Print the next round: the number of pairs, then white and black by pairing number, with 0 for the bye',
    )
    .argument('<file>', 'a FIDE tournament report file (TRF)')
    .action(async (path: string) => {
      const tournament = readTrf(await readTextFile(path, 'tournament report', MAX_FILE_MIB));
      const { roundsPlayed, totalRounds } = tournament;
      if (totalRounds !== null && roundsPlayed >= totalRounds)
        throw new Error(`All ${totalRounds} rounds of this tournament have been played.`);
      const round = pairRound(tournament);
      if (!round) throw new Error(`Round ${roundsPlayed + 1} has no legal pairing.`);
      const pairs = round.bye === null ? round.pairs : [...round.pairs, [round.bye, 0]];
      console.log([pairs.length, ...pairs.map((pair) => pair.join(' '))].join('\n'));
    });
  return swiss;
}
