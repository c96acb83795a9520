import { buildGame, messagesOf, openBuild } from '@ludoteca/catalog/build';
import { SCREEN_FILE } from '@ludoteca/catalog/format';
import type { Game } from '@ludoteca/engine';
import { isSimple } from '@ludoteca/kit';
import { LANGUAGES } from '@ludoteca/protocol';
import { messageChecks } from './message-checks';
import { observed, puzzleChecks, type Reasons, ruleChecks } from './rule-checks';

/** Builds a game and runs every check, telling of each as it ends. Throws if any fails. */
export async function checkGame(folder: string, say: (line: string) => void): Promise<void> {
  const built = await buildGame(folder);
  const { game, server } = openBuild(built);
  const seen: Reasons = { refusals: new Set(), outcomes: new Set() };
  const messages = Object.fromEntries(LANGUAGES.map((language) => [language, messagesOf(built, language)]));
  const checks = [
    ...(await ruleChecks(observed(game, seen), server)),
    ...puzzleChecks(game, server),
    ...messageChecks({ game, server, folder, messages, seen }),
    {
      name: 'it has a screen, which builds',
      run() {
        if (!built.files.has(SCREEN_FILE)) throw new Error('There is no screen.tsx, so nobody could play it');
      },
    },
  ];

  let failures = 0;
  for (const { name, run } of checks) {
    try {
      await run();
      say(`ok    ${name}`);
    } catch (error) {
      failures++;
      say(`FAIL  ${name}\n${String(error instanceof Error ? error.message : error).replace(/^/gm, '      ')}`);
    }
  }
  const note = noteOnSecrets(game);
  if (note) say(`note  ${note}`);
  if (failures > 0) throw new Error(`${game.id} fails ${failures} of ${checks.length} checks.`);
  say(`${game.id} passes all ${checks.length} checks.`);
}

/** What no check can know. */
function noteOnSecrets(game: Game): string | undefined {
  if (game.kind === 'realtime') return undefined;
  if (!isSimple(game))
    return 'Its secrets were not checked. For that, give turnConformance a harness in your own tests.';
  return game.definition.view ? undefined : 'It has no "view", so every player and spectator sees the whole state.';
}
