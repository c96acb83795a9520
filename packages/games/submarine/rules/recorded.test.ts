import { replayFileSchema, verifyReplay } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { checksumsOf } from '../testing/checksums';
import { readRecording } from '../testing/recordings';
import game from '.';
import { PLANS } from './courses';

test.each(Object.keys(PLANS))('a recorded race on %s still plays out as it did', async (course) => {
  const { replay, checksums } = readRecording(course);
  await verifyReplay(game, replayFileSchema.parse(replay));
  expect(await checksumsOf(replay)).toEqual(checksums);
});
