import type { Match } from '@ludoteca/protocol';
import { useGameSettings } from '@ludoteca/ui';

export const MAX_NAME_LENGTH = 24;
const MATCHES_REMEMBERED = 10;

type Labels = Record<number, string>;

/** The names that a player gave to a match's seats. Logs hold no names, so they are kept with the player's settings. */
export function useLabels(matchId: string): [Labels, (labels: Labels) => void] {
  const [{ labelled }, update] = useGameSettings('ostrich', { labelled: [] as { matchId: string; labels: Labels }[] });
  const others = labelled.filter((match) => match.matchId !== matchId);
  return [
    labelled.find((match) => match.matchId === matchId)?.labels ?? {},
    (labels) => update({ labelled: [{ matchId, labels }, ...others].slice(0, MATCHES_REMEMBERED) }),
  ];
}

export function useSeatNames(match: Match, names: readonly string[]): readonly string[] {
  const [labels] = useLabels(match.id);
  return names.map((name, seat) => labels[seat]?.trim() || name);
}
