export const SETTINGS_FILE = '/etc/ludoteca.env';
/** Any other user may have programs in their home, such as a Postgres from conda-forge. */
export const OWN_USER = 'ludoteca';

export interface UnitPlan {
  user: string;
  /** The program and its arguments. */
  command: string[];
  /** The only folders that the club may change, the data folder first. */
  writable: string[];
  /** Settings that anyone on the machine may read. */
  settings: Record<string, string>;
  /** The club must not start without the secrets in the settings file. */
  needsSecrets: boolean;
  needsLowPort: boolean;
}

/** MemoryDenyWriteExecute would stop V8 from compiling, and ProcSubset would hide how much memory there is. */
const HARDENING = `UMask=0077
NoNewPrivileges=yes
ProtectSystem=strict
PrivateDevices=yes
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
RemoveIPC=yes
RestrictAddressFamilies=AF_INET AF_INET6 AF_UNIX AF_NETLINK
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
LockPersonality=yes
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallErrorNumber=EPERM`;

/** One word of a unit file, in which `%` starts a specifier even between quotes. */
function word(text: string): string {
  if (/\p{Cc}/u.test(text))
    throw new Error(`A unit cannot hold ${JSON.stringify(text)}, which has a control character.`);
  return /^[\w/.:=,@+-]+$/.test(text) ? text : `"${text.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;
}

export function unitFile({ user, command, writable, settings, needsSecrets, needsLowPort }: UnitPlan): string {
  const uses = (places: RegExp): boolean => [...command, ...writable].some((path) => places.test(path));
  const capabilities = needsLowPort ? 'CAP_NET_BIND_SERVICE' : '';
  const environment = Object.entries(settings).map(([name, value]) => `Environment=${word(`${name}=${value}`)}\n`);
  return `[Unit]
Description=Ludoteca games club
Wants=network-online.target
After=network-online.target
RequiresMountsFor=${writable.map(word).join(' ')}
StartLimitIntervalSec=0

[Service]
User=${user}
ExecStart=${command.map((part) => word(part).split('$').join('$$')).join(' ')}
${environment.join('')}EnvironmentFile=${needsSecrets ? '' : '-'}${SETTINGS_FILE}
Restart=always
RestartSec=5
# The club stops its own processes in order, and starts again any that the kernel ends.
KillMode=mixed
TimeoutStopSec=120
OOMPolicy=continue
LimitNOFILE=65536

# A folder in LUDOTECA_BACKUP_DIR must be listed here.
ReadWritePaths=${writable.map(word).join(' ')}
ProtectHome=${user !== OWN_USER || uses(/^\/(home|root)\//) ? 'read-only' : 'yes'}
PrivateTmp=${uses(/^(\/var)?\/tmp\//) ? 'no' : 'yes'}
CapabilityBoundingSet=${capabilities}
AmbientCapabilities=${capabilities}
${HARDENING}

[Install]
WantedBy=multi-user.target`;
}
