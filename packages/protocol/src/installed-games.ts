import * as z from 'zod';
import { route } from './route';

const screenBuildSchema = z.object({
  /** The folder that has its files. */
  path: z.string(),
  /** The one version of the rules that it is for. Without it, it is for all. */
  rulesVersion: z.int().optional(),
  hasStyles: z.boolean(),
  languages: z.array(z.string()),
});
export type ScreenBuild = z.infer<typeof screenBuildSchema>;

const shelvedGameSchema = z.object({
  id: z.string(),
  /** False once it has been removed, or if it cannot be loaded. Its results stay. */
  offered: z.boolean(),
  accent: z.string(),
  cover: z.string().nullable(),
  /** Its name, and the other messages that any page may need. */
  texts: z.record(z.string(), z.unknown()),
  /** Oldest first. */
  builds: z.array(screenBuildSchema),
});
/** What a page needs to show a game, and to find its screen. */
export type ShelvedGame = z.infer<typeof shelvedGameSchema>;

export const installedGameRoutes = {
  list: route({
    service: 'simulation',
    endpoint: 'GET /installed-games',
    access: 'anyone',
    door: true,
    summary: 'The games that the operator has added, with their texts and the addresses of their screens',
    query: z.object({ language: z.string().max(8).default('en') }),
    reply: z.object({ games: z.array(shelvedGameSchema) }),
  }),
  file: route({
    service: 'simulation',
    endpoint: 'GET /installed-games/{hash}/{file}',
    access: 'anyone',
    door: true,
    summary: 'A script, style sheet, picture or other file of an installed game’s screen',
    raw: true,
    replyType: 'application/octet-stream',
  }),
};
