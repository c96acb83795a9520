import { loadWorld, ReplaySession } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import game from '../../rules';
import { readRecording } from '../../testing/recordings';
import { inPixels } from '../scene/poses';
import { Ghost } from './ghost';

const { replay } = readRecording('reef');

test('a ghost is where its racer was at the same moment of the race, forwards or back', async () => {
  const ghost = await Ghost.of(replay, 'racer-1');
  const original = new ReplaySession(await loadWorld(game, replay.header), replay);
  const { startTick } = original.stateAt(original.lastTick);
  for (const sinceStart of [0, 700, 90, 1200]) {
    expect(ghost.poseAt(sinceStart).place).toEqual(inPixels(original.stateAt(startTick + sinceStart).submarines[1]));
  }
  expect(ghost.poseAt(-100).place).toEqual(ghost.poseAt(0).place);
  expect(ghost.splits).toHaveLength(6);
});

test('someone who was not in the race has no ghost', async () => {
  expect(await Ghost.of(replay, 'stranger')).toBeNull();
});
