import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createHeader, type Entry, loadWorld, Run, replayFile, seedFrom, TICKS_PER_SECOND } from '@ludoteca/engine';
import game, { rules } from '../rules';
import { type CourseId, isDive, PLANS } from '../rules/courses';
import { byUpgrade, MODELS } from '../rules/craft';
import { ticksToMs } from '../rules/state';
import { checksumsOf, type Recording } from './checksums';
import { playBots, type Race } from './races';

const ENTRY_TICKS = 30 * TICKS_PER_SECOND;

const fileOf = (course: string): URL => new URL(`recorded/v${game.versions.length}-${course}.json`, import.meta.url);

export function readRecording(course: CourseId): Recording {
  return JSON.parse(readFileSync(fileOf(course), 'utf8'));
}

/** Records each course that has no recording yet. One that exists is a promise to old replays, and is never redone. */
export async function recordMissing(): Promise<void> {
  for (const course of Object.keys(PLANS) as CourseId[]) {
    if (!existsSync(fileOf(course))) writeFileSync(fileOf(course), JSON.stringify(await record(course)));
  }
}

async function record(course: CourseId): Promise<Recording> {
  const seats = Array.from({ length: isDive(course) ? 1 : course === 'harbour' ? 8 : 2 }, (_, seat) => ({
    type: 'user' as const,
    userId: `racer-${seat}`,
    loadout: {
      model: MODELS[(seat + course.length) % MODELS.length],
      paint: null,
      levels: byUpgrade(() => 5 - (seat % 6)),
    },
  }));
  const header = createHeader(game, { seats, seed: seedFrom(1859), options: { course } });
  const race = new Run(await loadWorld(game, header)) as Race;
  const changes = playBots(race, Array(seats.length).fill('captain'));
  const entries: Entry[] = [];
  for (let from = 0; from < race.tick; from += ENTRY_TICKS) {
    const until = Math.min(from + ENTRY_TICKS, race.tick);
    const isDue = (tick = -1) => tick >= from && tick < until;
    const due = changes.filter((_, index) => isDue(changes[index - (index % 3)]));
    entries.push({ type: 'inputs', at: ticksToMs(until), wall: 0, until, changes: due });
  }
  const replay = replayFile({ header, entries }, { outcome: rules.outcome(race.state) ?? undefined });
  return { replay, checksums: await checksumsOf(replay) };
}
