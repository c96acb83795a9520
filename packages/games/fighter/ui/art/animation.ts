import { type FighterPack, lookUp } from '../../pack/model';
import type { Pose } from '../../pack/schema/art';
import { frameOf, ruleOf } from '../../rules/state';
import { blendPoses } from './skeleton';

/** An attack holds each key frame, and snaps to the next over this many ticks. */
const SNAP_TICKS = 3;
const RECOVERY_TICKS = 7;

/** A figure's joints at a moment of a state, which may lie between ticks. A sheet has none. */
export function jointsAt(pack: FighterPack, state: string, time: number): Pose | undefined {
  if (pack.art.type !== 'figure') return undefined;
  const { frames, loop, control } = ruleOf({ state }, pack);
  const frame = frameOf({ state, time: Math.floor(time) }, pack);
  const next = frames[frames.indexOf(frame) + 1] ?? (loop ? frames[0] : undefined);
  const pose = lookUp(pack.art.poses, frame.pose);
  if (!next || (frame.hit.length > 0 && next.hit.length === 0)) return pose;
  const flowing = loop || control === 'full';
  const strikes = next.hit.length > 0 || next.action !== undefined;
  const length = flowing ? Math.min(frame.ticks, 24) : Math.min(frame.ticks, strikes ? SNAP_TICKS : RECOVERY_TICKS);
  const progress = Math.min(1, Math.max(0, 1 - (frame.start + frame.ticks - time) / length));
  const eased = !flowing ? progress ** 2 : frame.ticks > 12 ? progress ** 2 * (3 - 2 * progress) : progress;
  return blendPoses(pose, lookUp(pack.art.poses, next.pose), eased);
}
