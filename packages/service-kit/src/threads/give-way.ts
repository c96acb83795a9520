import { constants, getPriority, setPriority } from 'node:os';

/** Lowers the calling worker thread's priority by so many steps, as `nice` counts them. */
export function giveWay(niceness: number): void {
  // Only on Linux is priority a thread's own; elsewhere this would slow the whole process.
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + niceness));
  } catch {
    // A sandbox may forbid it, and the work can be done all the same.
  }
}
