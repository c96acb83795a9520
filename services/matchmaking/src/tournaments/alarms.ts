import type { Channel, Kit } from '@ludoteca/service-kit';

const ALARM_SET: Channel<{ id: string; at: number }> = { name: 'tournament-alarm-set' };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Tells every copy when a tournament next needs the director without an event, so that it is met whichever lives. */
export async function setAlarm({ broadcasts }: Kit, id: bigint, at: number | null): Promise<void> {
  if (at !== null) await broadcasts.publish(ALARM_SET, { id: String(id), at });
}

/** The earliest alarm stands, since two copies' may arrive out of order, and a look too many only sets the next. */
export async function onAlarm({ broadcasts, life }: Kit, ring: (id: bigint) => void): Promise<void> {
  const alarms = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  life.onStop(() => {
    for (const { timer } of alarms.values()) clearTimeout(timer);
  });
  await broadcasts.subscribe(ALARM_SET, ({ id, at }) => {
    const earlier = alarms.get(id);
    if (life.isStopping || (earlier && earlier.at <= at)) return;
    clearTimeout(earlier?.timer);
    const waitMs = Math.min(Math.max(0, at - Date.now()), LONGEST_TIMER_MS);
    alarms.set(id, { at, timer: setTimeout(() => alarms.delete(id) && ring(BigInt(id)), waitMs) });
  });
}
