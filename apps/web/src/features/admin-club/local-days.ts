// A date field holds a day such as 2030-01-31, which staff mean in their own time zone.

/** Undefined for an empty field. */
export function startOfDay(day: string, daysLater = 0): string | undefined {
  const start = new Date(`${day}T00:00`);
  if (Number.isNaN(start.getTime())) return undefined;
  start.setDate(start.getDate() + daysLater);
  return start.toISOString();
}

export function endOfDay(day: string): string | undefined {
  return startOfDay(day, 1);
}

/** A time as a field for a date and a time holds it: 2030-01-31T09:30. */
export function localTime(time: string | number): string {
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The last day that starts before this time. */
export function lastDayBefore(time: string): string {
  return localTime(Date.parse(time) - 1).slice(0, 10);
}
