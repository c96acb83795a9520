import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Game } from '@ludoteca/engine';
import { completeMessages, defaultAccent, defaultCover } from '@ludoteca/kit/defaults';
import { withDailyMode } from '../daily-mode';
import {
  type BuiltGame,
  COVER_FILE,
  type GameMessages,
  KIT_VERSION,
  type Manifest,
  messagesFile,
  type Scoring,
  SERVER_FILE,
  STYLES_FILE,
} from '../format';
import { ensureKit, runServerFile } from '../open';
import { ensureSound } from '../sound';
import { readSource } from '../source';
import { bundleRules, bundleScreen, bundleServer } from './bundle';

const HASH_DIGITS = 16;

/** The messages that any page may need. */
const SUMMARY = [
  'name',
  'tagline',
  'description',
  'modes',
  'bots',
  'options',
  'outcomes',
  'titles',
  'boards',
  'tallies',
  'seats',
  'pages',
  'adminPanels',
];

/** Builds an author's folder, and runs its code once to learn what it is. `screen: false` leaves out the slow part. */
export async function buildGame(folder: string, { screen = true } = {}): Promise<BuiltGame> {
  const source = readSource(folder);
  ensureKit(source.kit);
  const rulesHash = hashOf([await bundleRules(source)]);
  const files = await bundleServer(source);
  const { game } = ensureSound(runServerFile({ name: 'new', text: new TextDecoder().decode(files.get(SERVER_FILE)) }));

  if (screen && source.screen) {
    for (const [name, bytes] of await bundleScreen(source, source.screen)) {
      // The screen's own style sheet has those of its lazy chunks too.
      if (name === STYLES_FILE || !name.endsWith('.css')) files.set(name, bytes);
    }
  }
  const accent = source.accent ?? defaultAccent(game.id);
  files.set(COVER_FILE, source.cover ? readFileSync(source.cover) : Buffer.from(defaultCover(game.id, accent)));
  const messages = Object.entries(completeMessages(game, source.messages));
  for (const [language, texts] of messages) files.set(messagesFile(language), Buffer.from(JSON.stringify(texts)));

  const manifest: Manifest = {
    kit: KIT_VERSION,
    id: game.id,
    kind: game.kind,
    version: source.version,
    hash: hashOf([accent, source.version, ...[...files].flat()]),
    rulesHash,
    scoring: scoringOf(withDailyMode(game)),
    accent,
    summaries: Object.fromEntries(messages.map(([language, texts]) => [language, summaryOf(texts)])),
    files: [...files.keys()],
  };
  return { manifest, files };
}

export function messagesOf({ files }: BuiltGame, language: string): GameMessages | undefined {
  const bytes = files.get(messagesFile(language));
  return bytes && JSON.parse(new TextDecoder().decode(bytes));
}

function scoringOf({ id, modes, rewards, titles, recordBoards }: Game): Scoring {
  return { id, modes: modes.map(({ id, rated }) => ({ id, rated })), rewards, titles, recordBoards };
}

function summaryOf(messages: GameMessages): GameMessages {
  return Object.fromEntries(Object.entries(messages).filter(([key]) => SUMMARY.includes(key)));
}

function hashOf(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, HASH_DIGITS);
}
