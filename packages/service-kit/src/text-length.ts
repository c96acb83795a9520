import { Problem } from '@ludoteca/protocol';

/** For a field whose length is a setting. Its schema knows only the ceiling. `field` begins a sentence. */
export function ensureLength(field: string, text: string, max: number): void {
  if ([...text].length <= max) return;
  throw new Problem(422, 'text-too-long', `${field} may have at most ${max} characters.`, { values: { limit: max } });
}
