import { DAY_MS } from '@ludoteca/service-kit';

/** Such as `2027-01-31`. Days are UTC's, so that every copy of the service agrees wherever it runs. */
export type Day = string;

function dayOf(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function today(): Day {
  return dayOf(Date.now());
}

export function dayBefore(day: Day): Day {
  return dayOf(Date.parse(day) - DAY_MS);
}

export function endOf(day: Day): Date {
  return new Date(Date.parse(day) + DAY_MS);
}
