import type { Part, Pose } from '../../pack/schema/art';
import type { Point } from '../../pack/schema/basics';
import { type Matrix, multiply, transform } from './piece';

// Poses have y upwards, as boxes do. Parts are drawn with y downwards, as in SVG, each from its joint.

const ARM = [42, 40] as const;
const LEG = [60, 58] as const;
const NECK_HEIGHT = 72;
const SHOULDER_HEIGHT = 60;
const HIP_WIDTH = 6;
/** A head a little larger than life reads better in a fight. */
const HEAD_SCALE = 1.14;
/** A limb may be drawn this much longer, to reach its mark. */
const MAX_STRETCH = 1.22;
/** An ankle this low rests on the floor. */
const GROUNDED = 16;

export interface Joint {
  part: Part;
  matrix: Matrix;
}

/** Parts that share one outline. A far group is drawn darker. */
export interface Group {
  far: boolean;
  joints: Joint[];
}

export interface Build {
  shoulders: number;
  girth: number;
}

const radians = (degrees: number) => (degrees * Math.PI) / 180;
const flip = ([x, y]: Point): Point => [x, -y];
const apply = ([a, b, c, d, x, y]: Matrix, [u, v]: Point): Point => [a * u + c * v + x, b * u + d * v + y];

export function blendPoses(from: Pose, to: Pose, amount: number): Pose {
  const mix = (a: number, b: number) => a + (b - a) * amount;
  const point = (a: Point, b: Point): Point => [mix(a[0], b[0]), mix(a[1], b[1])];
  const shortWay = ((((to.spin - from.spin) % 360) + 540) % 360) - 180;
  return {
    ...(amount < 0.5 ? from : to),
    hip: point(from.hip, to.hip),
    lean: mix(from.lean, to.lean),
    nod: mix(from.nod, to.nod),
    twist: mix(from.twist, to.twist),
    spin: from.spin + shortWay * amount,
    hands: [point(from.hands[0], to.hands[0]), point(from.hands[1], to.hands[1])],
    feet: [point(from.feet[0], to.feet[0]), point(from.feet[1], to.feet[1])],
  };
}

/** Bends two bones from a root towards a mark: `bend` is 1 for an elbow and -1 for a knee. */
function reach(root: Point, mark: Point, [upper, lower]: readonly [number, number], bend: number, girth: number) {
  const wanted = Math.max(Math.hypot(mark[0] - root[0], mark[1] - root[1]), 8);
  const stretch = Math.min(Math.max(wanted / (upper + lower), 1), MAX_STRETCH);
  const span = Math.min(wanted / stretch, upper + lower);
  const corner = (near: number, far: number) =>
    Math.acos(Math.min(1, (near ** 2 + span ** 2 - far ** 2) / (2 * near * span)));
  const heading = Math.atan2(root[0] - mark[0], mark[1] - root[1]);
  const angle = heading - bend * corner(lower, upper);
  const first = transform(...root, heading + bend * corner(upper, lower), girth, stretch);
  const second = transform(...apply(first, [0, upper]), angle, girth, stretch);
  return { first, second, angle, end: apply(second, [0, lower]) };
}

/** Where each part goes for a pose, from back to front. `sway` swings hair and sashes, in radians. */
export function articulate(pose: Pose, { shoulders, girth }: Build, sway = 0): Group[] {
  const hip = flip(pose.hip);
  const lean = radians(pose.lean);
  const thickness = girth / 100;
  const tips = Math.sqrt(thickness) * 1.08;
  const twist = pose.twist / 100;
  const torso = transform(...hip, lean, 1 - 0.18 * Math.sin(twist * Math.PI), 1);
  const head = transform(...apply(torso, [2, -NECK_HEIGHT]), lean * 0.3 + radians(pose.nod), HEAD_SCALE);
  const hips = transform(...hip, lean * 0.5);
  const hanging = sway * Math.cos(radians(pose.spin));

  function arm(side: 0 | 1): Joint[] {
    const across = side === 0 ? shoulders * (1 - 1.6 * twist) : shoulders * (2.1 * twist - 1.1);
    const shoulder = apply(torso, [across, -SHOULDER_HEIGHT]);
    const { first, second, angle, end } = reach(shoulder, flip(pose.hands[side]), ARM, 1, thickness);
    return [
      { part: 'upperArm', matrix: first },
      { part: 'forearm', matrix: second },
      { part: pose.open ? 'palm' : 'fist', matrix: transform(...end, angle - (pose.open ? 0.5 : 0), tips) },
    ];
  }

  function leg(side: 0 | 1): Joint[] {
    const root = apply(hips, [(side === 0 ? 1 : -1) * HIP_WIDTH * thickness, 0]);
    const { first, second, angle, end } = reach(root, flip(pose.feet[side]), LEG, -1, thickness);
    const lifted = Math.min(1, Math.max(0, -end[1] - GROUNDED) / 14 + Math.abs(pose.spin) / 40);
    const kicking = angle < -1 && end[0] > root[0] ? 1 : lifted;
    return [
      { part: 'foot', matrix: transform(...end, (angle + 0.75) * kicking, tips) },
      { part: 'shin', matrix: second },
      { part: 'thigh', matrix: first },
    ];
  }

  const groups: Group[] = [
    { far: false, joints: [{ part: 'hair', matrix: transform(...apply(head, [-11, -38]), hanging, HEAD_SCALE) }] },
    { far: true, joints: arm(0) },
    { far: true, joints: leg(0) },
    { far: false, joints: [{ part: 'torso', matrix: torso }, ...leg(1), { part: 'hips', matrix: hips }] },
    { far: false, joints: [{ part: 'sash', matrix: transform(...apply(hips, [6, -6]), hanging) }] },
    { far: false, joints: (['head', pose.face] as const).map((part) => ({ part, matrix: head })) },
    { far: false, joints: arm(1) },
  ];
  const spin = multiply(transform(...hip, radians(pose.spin)), transform(-hip[0], -hip[1]));
  const whole = multiply(transform(0, 0, 0, pose.turned ? -1 : 1, 1), spin);
  for (const joint of groups.flatMap(({ joints }) => joints)) joint.matrix = multiply(whole, joint.matrix);
  return groups;
}

/** The middle of the head in an upright pose, for a portrait. */
export function headOf({ hip, lean }: Pose): Point {
  const [x, y] = apply(transform(...flip(hip), radians(lean)), [2, -NECK_HEIGHT]);
  return [x + 6, y - 28];
}
