import * as z from 'zod';
import { colour, fileName, name, named, pixels, point } from './basics';

const paint = z.union([colour, name]).describe('A colour, or a name from the palette');
const measure = z.number().min(-4000).max(4000);

export const shape = z
  .strictObject({
    d: z
      .string()
      .max(8000)
      .regex(/^\s*[Mm][MmLlHhVvCcSsQqTtAaZze\d\s.,+-]*$/, 'Write SVG path data, starting with M')
      .optional(),
    oval: z
      .tuple([measure, measure, measure.min(0), measure.min(0)])
      .describe('Centre and two radii')
      .optional(),
    fill: z
      .union([paint, z.array(paint).min(2).max(8)])
      .describe('Several colours make a gradient')
      .optional(),
    span: z.tuple([measure, measure]).describe('The heights between which a gradient runs').optional(),
    line: paint.optional(),
    width: z.number().min(0).max(100).optional(),
    glow: z.number().min(0).max(100).optional(),
    inside: z.boolean().describe('Paint only over what is already there').optional(),
    repeat: z
      .tuple([z.int().min(1).max(100), measure, measure])
      .describe('How many copies, how far apart')
      .optional(),
  })
  .refine(({ d, oval }) => (d === undefined) !== (oval === undefined), 'A shape needs either "d" or "oval"')
  .refine(({ fill, line }) => fill !== undefined || line !== undefined, 'A shape needs a "fill" or a "line"')
  .refine(({ fill, span }) => !Array.isArray(fill) || span !== undefined, 'A gradient needs a "span"');
export type Shape = z.infer<typeof shape>;

const degrees = z.int().min(-1080).max(1080);
const pair = z.tuple([point, point]).describe('The leading one, then the trailing one');

export const pose = z.strictObject({
  like: name.describe('The pose that supplies whatever is left out').optional(),
  hip: point.optional(),
  lean: degrees.optional(),
  nod: degrees.optional(),
  twist: z.int().min(0).max(100).describe('How far the trailing shoulder has come forward').optional(),
  spin: degrees.describe('Turns the whole figure forward about its hip').optional(),
  hands: pair.optional(),
  feet: pair.optional(),
  face: z.enum(['calm', 'shout', 'hurt']).optional(),
  open: z.boolean().describe('Open hands').optional(),
  turned: z.boolean().describe('Faces backwards').optional(),
});
export type PoseSource = z.infer<typeof pose>;
export type Pose = Required<Omit<PoseSource, 'like'>>;

export const PARTS = [
  ...['head', 'calm', 'shout', 'hurt', 'hair', 'torso', 'hips', 'sash'],
  ...['upperArm', 'forearm', 'fist', 'palm', 'thigh', 'shin', 'foot'],
] as const;
export type Part = (typeof PARTS)[number];

export const parts = z.partialRecord(z.enum(PARTS), z.array(z.union([z.literal('bare'), shape])).max(60));

const figure = z.strictObject({
  type: z.literal('figure'),
  palettes: z.array(named(colour, 24)).min(1).max(2).describe('The second changes the first in a mirror match'),
  shoulders: z.int().min(4).max(40).default(15),
  girth: z.int().min(60).max(180).default(100).describe('The thickness of the limbs, in per cent'),
  parts: parts.default({}),
  poses: named(pose, 300).default({}),
});
export type Figure = z.infer<typeof figure>;

const sheet = z.strictObject({
  type: z.literal('sheet'),
  image: fileName('png'),
  cell: z.tuple([pixels.min(1), pixels.min(1)]),
  anchor: point.describe('The spot between the feet, from the top left of a cell'),
  zoom: z.int().min(1).max(8).default(1),
  poses: named(z.int().min(0), 300).describe('The cell of each pose, counted from 0 in reading order'),
});
export type Sheet = z.infer<typeof sheet>;

export const art = z.discriminatedUnion('type', [figure, sheet]);

export const effect = z.strictObject({
  colour,
  sparks: z.int().min(0).max(40).default(10),
  speed: z.int().min(0).max(2000).default(500),
  size: z.int().min(1).max(60).default(8),
  flash: z.int().min(0).max(200).default(0).describe('The radius of a burst of light'),
  shake: z.int().min(0).max(20).default(0),
  soft: z.boolean().default(false).describe('Puffs, in place of streaks'),
});
export type Effect = z.infer<typeof effect>;
