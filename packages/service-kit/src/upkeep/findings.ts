import type { Check } from '@ludoteca/protocol';

// What a check can find. The site has each in its own languages, under `adminChecks.findings`.

const FINE = {
  'disk-ample': '{freeMib} MiB are free in {folder}.',
  'disk-unwatched': 'This process has no data folder, so watch the stores’ disks by other means.',
  'backups-fresh': 'The last backup was made {age} ago.',
  'backups-not-due': 'The club is new. Its first backup is made within an hour of running.',
  'postgres-sound': 'Postgres {version} takes writes, and the club’s data fills {sizeMib} MiB.',
  'redis-sound': 'Redis takes writes, and stores each before it answers.',
  'mail-off': 'The club sends no email. For reset links and notices, set LUDOTECA_SMTP_URL.',
  'mail-sound': 'The mail server at {host} lets the club in.',
  'clock-sound': 'It is {time}, and the stores that answer agree.',
  'address-none': 'None is set. Before the club goes on the internet, follow docs/server.md.',
  'address-untried': '{url} can be tried only while the club answers.',
  'address-sound': '{url} leads to this club.',
};

const MAKE_ROOM = 'Move old backups off this disk, delete what else is not needed, or make it larger.';

const FAULTS = {
  'disk-low': `Only {freeMib} MiB are free in {folder}. ${MAKE_ROOM}`,
  'disk-reserve': `Only {freeMib} MiB are free in {folder}, so new saves and guests are refused. ${MAKE_ROOM}`,
  'backups-stale':
    'The last backup was made {age} ago. Run "ludoteca backup FILE" now, and see in the log why the daily one is not made.',
  'backups-none':
    'There is no backup. Run "ludoteca backup FILE" now, and see in the log why the daily one is not made.',
  'backups-failing':
    'The latest backup failed ({cause}). Put that right, or name another folder in LUDOTECA_BACKUP_DIR.',
  'backups-off':
    'Daily backups are off, and none was made by hand this week. Unset LUDOTECA_BACKUP_EVERY_HOURS, or run "ludoteca backup FILE".',
  'backups-unknown': 'Nothing is known of the backups while a store is away. Mend that first.',
  'postgres-away': 'Postgres does not answer ({cause}). Check DATABASE_URL if you set it, the disk and the log.',
  'postgres-read-only': 'Postgres takes no writes. Point DATABASE_URL at the primary, or lift its read-only mode.',
  'postgres-unsafe':
    'Postgres runs with {settings} off, so a power cut can lose results. Turn that on in postgresql.conf.',
  'redis-away': 'Redis at {host} takes no writes ({cause}). Check REDIS_URL if you set it, the disk and the log.',
  'redis-unsafe':
    'Redis runs with {settings}, so a crash can lose moves. Give it appendonly yes, appendfsync always, maxmemory-policy noeviction and aof-load-truncated no.',
  'mail-refused': 'The mail server at {host} refuses the user or the password. Correct them in LUDOTECA_SMTP_URL.',
  'mail-away':
    'The mail server at {host} cannot be used ({cause}). Check LUDOTECA_SMTP_URL: smtps:// is for port 465, and smtp:// for 587.',
  'clock-apart':
    'The clocks of this machine and of {store} are {seconds} s apart. Run "timedatectl set-ntp true" on both.',
  'clock-behind':
    'It is {time} here, which is before the club was last upgraded. Run "timedatectl set-ntp true", and check the date.',
  'clock-adrift':
    'The clock has not been set from a time server since this machine started. Run "timedatectl set-ntp true", and let UDP port 123 out.',
  'address-plain':
    '{url} sends passwords over the internet unencrypted. Put TLS in front, as in docs/server.md, and give LUDOTECA_PUBLIC_URL its https:// address.',
  'address-away':
    '{url} cannot be reached from the server ({cause}). Check its DNS record, the proxy and its certificate, and that ports 80 and 443 are open.',
  'address-elsewhere':
    '{url} answers ({status}), but not as this club. Correct LUDOTECA_PUBLIC_URL, or where the proxy sends requests.',
  'address-untrusted':
    '{url} leads here through a proxy that the club does not trust, so all players share one rate limit. Name it in LUDOTECA_TRUSTED_PROXIES.',
};

export const FINDINGS = { ...FINE, ...FAULTS };

export function found(finding: keyof typeof FINDINGS, values: Check['values'] = {}): Check {
  const detail = FINDINGS[finding].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  return { id: finding.slice(0, finding.indexOf('-')), ok: finding in FINE, detail, finding, values };
}

export function causeOf(error: unknown): string {
  const { message, code, cause } = error as NodeJS.ErrnoException;
  return cause instanceof Error ? causeOf(cause) : (message || code || '').trim().slice(0, 200);
}
