import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { DataFolder } from '../club/data-folder';
import { dataOption, wholeNumber } from '../options';
import { OWN_USER, SETTINGS_FILE, unitFile } from '../service/unit';

interface PrintOptions {
  data: string;
  port?: number;
  host?: string;
  user?: string;
}

const SETTING = /^(DATABASE_URL|REDIS_URL|LUDOTECA_(?!(DATA|PORT|HOST|ADMIN_PASSWORD)$)\w+)$/;
const SECRET = /(?<!PUBLIC)_URLS?$|_KEY$|_SECRET$|_PASSWORD$/;
const FOLDER = /_DIR$|_CACHE$/;

function userName(text: string): string {
  if (/^\w[\w.-]*$/.test(text)) return text;
  throw new InvalidArgumentError('It must be the name of a user of this machine.');
}

/** Never root. */
function ownerOf(folder: DataFolder): string | undefined {
  const uid = statSync(folder.root, { throwIfNoEntry: false })?.uid;
  return uid ? execFileSync('id', ['-nu', String(uid)], { encoding: 'utf8' }).trim() : undefined;
}

function print({ data, ...given }: PrintOptions): void {
  const folder = new DataFolder(data);
  const { url } = folder.running() ?? {};
  const now = url ? new URL(url) : undefined;
  const port = given.port ?? (now ? Number(now.port || 80) : undefined);
  const host = given.host ?? now?.hostname.replace(/^\[|\]$/g, '');
  const owner = ownerOf(folder);
  const user = given.user ?? owner ?? OWN_USER;

  const names = Object.keys(process.env).filter((name) => SETTING.test(name) && process.env[name]);
  const secrets = names.filter((name) => SECRET.test(name));
  const setting = (name: string, value = process.env[name] ?? ''): string =>
    FOLDER.test(name) ? resolve(value) : value;
  const settings = Object.fromEntries(names.filter((name) => !SECRET.test(name)).map((name) => [name, setting(name)]));
  const writable = [folder.root, ...(settings.LUDOTECA_BACKUP_DIR ? [settings.LUDOTECA_BACKUP_DIR] : [])];

  const flags = Object.entries({ data: folder.root, port, host }).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
  const command = [process.execPath, realpathSync(process.argv[1] ?? ''), 'start', ...flags];
  const needs = { needsSecrets: secrets.length > 0, needsLowPort: port !== undefined && port < 1024 };
  console.log(unitFile({ user, command, writable, settings, ...needs }));

  if (user !== owner || !writable.every(existsSync)) {
    console.error(`Before you start it, make sure that the user ${user} exists and owns ${writable.join(' and ')}.`);
  }
  if (secrets.length > 0) console.error(`Anyone may read a unit, so put ${secrets.join(', ')} in ${SETTINGS_FILE}.`);
}

export function serviceCommand(): Command {
  const service = new Command('service').description('Have the system keep the club running');
  service
    .command('print')
    .description('Print a systemd unit for this club, with the settings of this shell')
    .addOption(dataOption())
    .addOption(new Option('--port <port>', 'as for start').env('LUDOTECA_PORT').argParser(wholeNumber(1, 65_535)))
    .addOption(new Option('--host <address>', 'as for start').env('LUDOTECA_HOST'))
    .option(
      '--user <name>',
      `whom it runs as (default: the data folder’s owner, or "${OWN_USER}" in root’s place)`,
      userName,
    )
    .action(print);
  return service;
}
