export const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;

export function fromNow(ms: number): Date {
  return new Date(Date.now() + ms);
}

export function isAhead(time: Date | null): time is Date {
  return time !== null && time.getTime() > Date.now();
}
