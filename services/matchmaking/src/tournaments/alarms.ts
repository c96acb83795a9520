import type { Channel, Kit } from '@ludoteca/service-kit';

const ALARM_SET: Channel<{ id: string; at: number | null }> = { name: 'tournament-alarm-set' };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Tells every copy when a tournament next needs the director without an event, so that it is met whichever lives. */
export function setAlarm({ broadcasts }: Kit, id: bigint, at: number | null): Promise<void> {
  return broadcasts.publish(ALARM_SET, { id: String(id), at });
}

export async function onAlarm({ broadcasts, life }: Kit, ring: (id: bigint) => void): Promise<void> {
  const timers = new Map<string, NodeJS.Timeout>();
  life.onStop(() => timers.forEach(clearTimeout));
  await broadcasts.subscribe(ALARM_SET, ({ id, at }) => {
    clearTimeout(timers.get(id));
    timers.delete(id);
    if (at === null || life.isStopping) return;
    timers.set(id, setTimeout(ring, Math.min(Math.max(0, at - Date.now()), LONGEST_TIMER_MS), BigInt(id)));
  });
}
