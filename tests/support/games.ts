import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Players take one or two stones, and whoever takes the last wins. The version is never raised. */
export function writeStones(folder: string, { id = 'stones', pile = 4, label = 'Take' } = {}): string {
  const files = {
    'package.json': JSON.stringify({ name: id, version: '1.0.0', type: 'module' }),
    'rules.ts': `import { defineGame, z } from 'ludoteca/kit';

export default defineGame({
  id: '${id}',
  action: z.object({ take: z.int().min(1).max(2) }),
  setUp: () => ({ pile: ${pile}, last: 0 }),
  legalActions: () => [{ take: 1 }, { take: 2 }],
  apply: ({ pile }, { take }, { seat }) => ({ pile: pile - take, last: seat }),
  outcome: ({ pile, last }) => (pile <= 0 ? { winner: last } : null),
  puzzles: [4, 2].map((pile) => ({ from: { pile, last: 1 } })),
  messages: { en: { name: 'Stones', tagline: 'Take the last one' } },
});
`,
    'screen.tsx': `export default function Screen({ view, canAct, act }) {
  return (
    <button type="button" disabled={!canAct} onClick={() => act({ take: 2 })}>
      ${label} two of {view.pile}
    </button>
  );
}
`,
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
