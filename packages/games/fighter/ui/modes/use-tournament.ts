import { useState } from 'react';
import * as z from 'zod';
import type { FighterPack } from '../../pack/model';
import { FORMATS, MAX_FIELD } from './bracket';

const KEY = 'ludoteca.fighter.tournament';

const tournamentSchema = z.object({
  format: z.enum(FORMATS),
  size: z.int().min(2).max(MAX_FIELD),
  /** Against the computer, the first entrant is the player. */
  rival: z.enum(['person', 'computer']),
  field: z.array(z.string()),
  scores: z.array(z.tuple([z.int(), z.int()])),
});
export type Tournament = z.infer<typeof tournamentSchema>;

function recall(roster: readonly FighterPack[]): Tournament | null {
  try {
    const kept = tournamentSchema.parse(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
    return kept.field.every((id) => roster.some((pack) => pack.id === id)) ? kept : null;
  } catch {
    return null;
  }
}

/** The tournament under way in this tab. It outlasts a reload, unless one of its fighters has been removed. */
export function useTournament(roster: readonly FighterPack[]): [Tournament | null, (next: Tournament | null) => void] {
  const [tournament, setTournament] = useState(() => recall(roster));
  function keep(next: Tournament | null): void {
    setTournament(next);
    try {
      sessionStorage.setItem(KEY, JSON.stringify(next));
    } catch {
      // A browser may forbid storage, and the tournament then lasts as long as the page.
    }
  }
  return [tournament, keep];
}
