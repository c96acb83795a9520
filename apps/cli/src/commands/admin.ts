import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { internal } from '@ludoteca/protocol';
import { Command } from 'commander';
import { dataOption } from '../options';

export function adminCommand(): Command {
  const admin = new Command('admin').description('Look after the club’s admins');
  admin
    .command('create')
    .description('Make an admin, or let a locked-out one back in')
    .argument(
      '<name>',
      'an account that exists gets the new password, and loses any ban, second factor or linked provider',
    )
    .addOption(dataOption())
    .addHelpText('after', '\nThe password comes from LUDOTECA_ADMIN_PASSWORD, or else from a prompt.')
    .action(async (name: string, { data }: { data: string }) => {
      const password = process.env.LUDOTECA_ADMIN_PASSWORD || (await askForPassword());
      const { withAccounts } = await import('../club/with-accounts');
      const { callService } = await import('@ludoteca/service-kit');
      const made = await withAccounts(data, (addresses) =>
        callService(addresses, internal.createAdmin, { name, password }),
      );
      console.log(
        made.created ? `Created the admin ${made.name}.` : `${made.name} is an admin, with the new password.`,
      );
    });
  return admin;
}

async function askForPassword(): Promise<string> {
  if (!process.stdin.isTTY)
    throw new Error('There is no terminal to ask for a password on. Set LUDOTECA_ADMIN_PASSWORD.');
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true });
  const ask = (prompt: string): Promise<string> => {
    process.stderr.write(prompt);
    return terminal.question('').finally(() => process.stderr.write('\n'));
  };
  try {
    const password = await ask('Password: ');
    if (password !== (await ask('Again: '))) throw new Error('The two passwords differ. Nothing was changed.');
    return password;
  } finally {
    terminal.close();
  }
}
