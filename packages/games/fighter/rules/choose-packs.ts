import { type PackRef, type Refusal, refuse } from '@ludoteca/engine';
import type { Options } from './options';

/** A match takes the packs that its options name, and all of a kind wherever the choice is still open. */
export function choosePacks(installed: readonly PackRef[], { fighters, stage }: Options): PackRef[] | Refusal {
  const chosen: PackRef[] = [];
  for (const [kind, wanted] of [
    ['fighter', fighters],
    ['stage', [stage]],
  ] as const) {
    const ofKind = installed.filter((pack) => pack.kind === kind);
    const unknown = wanted.find((id) => id !== null && !ofKind.some((pack) => pack.id === id));
    if (ofKind.length === 0) return refuse('nothing-installed', `No ${kind} is installed. An admin can add one.`);
    if (typeof unknown === 'string') return refuse('unknown-pack', `No ${kind} called "${unknown}" is installed.`);
    chosen.push(...ofKind.filter((pack) => wanted.some((id) => id === null || id === pack.id)));
  }
  return chosen;
}
