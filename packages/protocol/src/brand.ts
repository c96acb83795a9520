import * as z from 'zod';
import { BRAND_LIMITS, CLUB_PAGES, ICON_SHAPES } from './brand-facts';
import { optionalReason } from './fields';
import { LANGUAGES } from './me';
import { route } from './route';

const chosenFields = {
  name: z
    .string()
    .trim()
    .min(1)
    .max(BRAND_LIMITS.name)
    .regex(/^[^\p{Cc}\u2028-\u202e\u2066-\u2069]*$/u, 'must be one line of plain text'),
  /** Null keeps the site's own. */
  colour: z
    .string()
    .regex(/^#[\da-fA-F]{6}$/, 'must be like #1d5c48')
    .nullable(),
  /** For whoever has not chosen one. Null follows each browser. */
  language: z.enum(LANGUAGES).nullable(),
  welcome: z.string().trim().max(BRAND_LIMITS.welcome),
};

export const brandSchema = z.object({
  ...chosenFields,
  /** Changes with the logo, and is null without one. */
  logo: z.string().nullable(),
  /** Those that the club has written. */
  pages: z.array(z.enum(CLUB_PAGES)),
});
export type Brand = z.infer<typeof brandSchema>;

const brandChangesSchema = z.strictObject(chosenFields).partial();
const pageTextSchema = z.string().trim().max(BRAND_LIMITS.page);

export const brandRoutes = {
  page: route({
    service: 'accounts',
    endpoint: 'GET /club/pages/{page}',
    access: 'anyone',
    door: true,
    summary: 'The club’s `rules` or `privacy` page, in Markdown. It is empty until the club writes it',
    reply: z.object({ text: z.string() }),
  }),
  icon: route({
    service: 'accounts',
    endpoint: 'GET /club/icons/{shape}',
    access: 'anyone',
    door: true,
    summary: `The club’s logo, as one of: ${ICON_SHAPES.join(', ')}. Without one, a redirect to the site’s own`,
    raw: true,
    replyType: 'image/png',
  }),
};

export const adminBrandRoutes = {
  change: route({
    service: 'accounts',
    endpoint: 'PATCH /admin/brand',
    access: 'admin',
    summary: 'Change the club’s name, colour, language or welcome, and keep the rest',
    body: brandChangesSchema.extend({ expected: brandChangesSchema.optional(), ...optionalReason }),
    reply: brandSchema,
  }),
  setLogo: route({
    service: 'accounts',
    endpoint: 'PUT /admin/brand/logo',
    access: 'admin',
    summary: `Set the logo from a PNG file in base64, at most ${BRAND_LIMITS.logoSide} pixels a side. Null removes it`,
    body: z.object({ png: z.string().nullable(), ...optionalReason }),
    bodyLimit: 2 * 1024 * 1024,
    reply: brandSchema,
  }),
  writePage: route({
    service: 'accounts',
    endpoint: 'PUT /admin/brand/pages/{page}',
    access: 'admin',
    summary: 'Write the `rules` or `privacy` page, unless it is no longer as `expected`. An empty text removes it',
    body: z.object({ text: pageTextSchema, expected: pageTextSchema.optional(), ...optionalReason }),
    bodyLimit: 512 * 1024,
    reply: brandSchema,
  }),
};
