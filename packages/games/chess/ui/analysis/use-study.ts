import { useEffect, useState } from 'react';
import type { PgnGame } from '../../pgn/read';
import { writePgn } from '../../pgn/write';
import { readStored, type SavePlace, type StoredGame } from './stored-game';
import { gameFrom, type Path } from './tree';

export interface Study {
  /** Edited in place. */
  game: PgnGame;
  path: Path;
  /** Counts edits and openings, for whatever must be worked out again after one. */
  revision: number;
  /** Counts openings alone. */
  openings: number;
  place?: SavePlace;
  /** The game's PGN when it was opened or saved. Any other is work that exists only on this board. */
  untouched?: string;
}

export interface StudyControls extends Study {
  /** Replaces the game without a word. `useShelf` asks first. */
  replace(game: PgnGame, place?: SavePlace): void;
  goTo(path: Path): void;
  /** Call it after changing the game. */
  edited(path?: Path): void;
  /** Makes a change that is no work of the player's, so that they are not asked to save it. */
  annotate(change: () => void): void;
  saved(place: SavePlace | undefined): void;
}

interface Draft extends StoredGame {
  place?: SavePlace;
  isUntouched: boolean;
}

const DRAFT_KEY = 'ludoteca.chess.analysis';

/** The game on the analysis board. It survives a reload, and so does its tie to a saved game. */
export function useStudy(): StudyControls {
  const [study, setStudy] = useState<Study>(() => ({
    ...(readDraft() ?? opened(gameFrom())),
    path: [],
    revision: 0,
    openings: 0,
  }));
  const { game, revision, place, untouched } = study;
  useEffect(() => {
    const pgn = writePgn(game);
    writeDraft({ version: 1, pgn, place, isUntouched: pgn === untouched });
  }, [game, revision, place, untouched]);
  return {
    ...study,
    replace(next, place) {
      const fresh = { ...opened(next), place, path: [] };
      setStudy((old) => ({ ...fresh, revision: old.revision + 1, openings: old.openings + 1 }));
    },
    goTo: (path) => setStudy((old) => ({ ...old, path })),
    edited: (path) => setStudy((old) => ({ ...old, path: path ?? old.path, revision: old.revision + 1 })),
    annotate(change) {
      const isUntouched = writePgn(game) === untouched;
      change();
      const baseline = isUntouched ? { untouched: writePgn(game) } : {};
      setStudy((old) => ({ ...old, ...baseline, revision: old.revision + 1 }));
    },
    saved: (place) => setStudy((old) => (old.game === game ? { ...old, place, untouched: place?.pgn } : old)),
  };
}

function opened(game: PgnGame): Pick<Study, 'game' | 'untouched'> {
  return { game, untouched: writePgn(game) };
}

function readDraft(): Pick<Study, 'game' | 'place' | 'untouched'> | null {
  try {
    const draft: Draft | null = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? 'null');
    const game = readStored(draft)?.game;
    return draft && game ? { ...(draft.isUntouched ? opened(game) : { game }), place: draft.place } : null;
  } catch {
    return null;
  }
}

function writeDraft(draft: Draft): void {
  try {
    sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft));
  } catch {
    // Storage is blocked or full, so the game lasts until the page is left.
  }
}
