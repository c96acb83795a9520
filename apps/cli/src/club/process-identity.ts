import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** A process id alone is not enough to remember: after a reboot, or in a new container, it names someone else. */
export interface ProcessIdentity {
  pid: number;
  /** When it started, in the system's own terms. */
  birth: string;
}

function birthOnLinux(pid: number): string {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The fields after the program's name, which may itself hold spaces: see proc_pid_stat(5).
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (fields[0] === 'Z') return '';
  return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()}/${fields[19]}`;
}

/** `birth` is empty if there is no such process. */
export function identify(pid: number): ProcessIdentity {
  try {
    if (process.platform === 'linux') return { pid, birth: birthOnLinux(pid) };
    // `ps` writes the time in the caller's language and zone, and cron's are not a terminal's.
    const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
    return { pid, birth: execFileSync('ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8', env }).trim() };
  } catch {
    return { pid, birth: '' };
  }
}

export function isAlive({ pid, birth }: ProcessIdentity): boolean {
  return birth !== '' && identify(pid).birth === birth;
}
