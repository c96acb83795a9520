import { Command, Option } from 'commander';
import { networkUrls } from '../club/addresses';
import { Club, type ClubOptions } from '../club/club';
import { untilAskedToStop } from '../club/stop-signal';
import { dataOption, wholeNumber } from '../options';

async function start(options: ClubOptions): Promise<void> {
  const stopAsked = untilAskedToStop();
  const club = await Club.open(options);
  try {
    const ready = await Promise.race([club.start(), stopAsked]);
    if (ready) {
      const [networkUrl, ...others] = networkUrls(options.host, options.port);
      if (networkUrl) console.error(`Others on your network can play at ${[networkUrl, ...others].join(' or ')}`);
      if (ready.setUpToken) {
        const base = process.env.LUDOTECA_PUBLIC_URL?.replace(/\/+$/, '') || networkUrl || club.localUrl;
        console.log(`To become the admin, open this link. It works once: ${base}/set-up#${ready.setUpToken}`);
      }
      console.log(`Ready on ${club.url}`);
      await stopAsked;
    }
    console.error('Stopping');
  } finally {
    await club.stop();
  }
  // A start that was interrupted may still be waiting for something.
  process.exit(0);
}

export function startCommand(): Command {
  return new Command('start')
    .description('Run the whole club: its stores, its services and the site')
    .addOption(
      new Option('--port <port>', 'the public port')
        .env('LUDOTECA_PORT')
        .argParser(wholeNumber(1, 65_535))
        .default(3000),
    )
    .addOption(
      new Option('--host <address>', '0.0.0.0 lets other computers in').env('LUDOTECA_HOST').default('127.0.0.1'),
    )
    .addOption(dataOption())
    .option('--simulations <count>', 'how many simulation nodes to run', wholeNumber(1, 16), 1)
    .option('--single-process', 'run all the services in one process, as is done on a machine with little memory')
    .option('--no-single-process', 'run each service in its own process')
    .option('--no-site', 'serve only the API')
    .action(start);
}
