import { byFacing, DOWN, isCharged, LEFT, type Pad, RIGHT } from './pad';

/** The button may come this long after the last direction was let go. */
const FINISH_TICKS = 9;
/** A motion may take this long for each of its directions. */
const TICKS_PER_STEP = 8;
/** After turning round, a motion made towards where the opponent was still counts for this long. */
export const TURN_GRACE_TICKS = 14;

/** Whether the pad has just made a motion, such as `236` or `[4]6`, read with 6 as the way that `facing` points. */
export function madeMotion(pad: Pad, motion: string, facing: number): boolean {
  if (motion === '[4]6') return releasedCharge(pad, facing > 0 ? LEFT : RIGHT, '369', facing);
  if (motion === '[2]8') return releasedCharge(pad, DOWN, '789', facing);
  return traced(pad, motion, facing);
}

function releasedCharge(pad: Pad, charge: number, towards: string, facing: number): boolean {
  const [now, before] = pad.tilts;
  const points = (direction = 5) => towards.includes(String(byFacing(direction, facing)));
  const justLeft = now !== undefined && pad.clock - now.since < FINISH_TICKS && points(before?.direction);
  return isCharged(pad, charge) && (points(now?.direction) || justLeft);
}

/** Walks back through the stick's history, passing over stray directions. */
function traced({ tilts, clock }: Pad, motion: string, facing: number): boolean {
  const window = FINISH_TICKS + TICKS_PER_STEP * (motion.length - 1);
  const last = motion.length - 1;
  let step = last;
  let endedAt = clock;
  let overshot = false;
  for (const { direction, since } of tilts) {
    if (clock - endedAt > (step === last ? FINISH_TICKS : window)) return false;
    const tilt = String(byFacing(direction, facing));
    if (tilt !== motion[step] && isOptional(motion, step) && tilt === motion[step - 1]) step--;
    if (tilt === motion[step]) {
      // Walking forward into a quarter circle also traces 6, 2, 3. It is a dragon punch only if the 6 was a quick tap.
      if (step === 0) return !overshot || endedAt - since < TICKS_PER_STEP;
      step--;
    } else if (step === last && tilt === motion[0]) overshot = true;
    endedAt = since;
  }
  return false;
}

/** Keyboards often skip a diagonal in the middle of a sweep. */
function isOptional(motion: string, step: number): boolean {
  return step > 0 && step < motion.length - 1 && '1379'.includes(motion.charAt(step));
}
