import { choose, toast, useAction, useEditSave } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { PgnGame } from '../../pgn/read';
import { writePgn } from '../../pgn/write';
import { gameSlot, readStored, type SavePlace, type StoredGame } from './stored-game';
import type { StudyControls } from './use-study';

export const LIBRARY_KEY = ['chess-library'];

export interface Shelf {
  /** Puts another game on the board, first asking about unsaved work. False if the player would rather not. */
  open(game: PgnGame, place?: SavePlace): Promise<boolean>;
  save(): void;
  isSaving: boolean;
}

/** Takes games to and from the board, and loses work on neither side without the player's word. */
export function useShelf(study: StudyControls): Shelf {
  const t = useTranslations('games.chess.library');
  const editSave = useEditSave();

  /** Writes the game, unless the slot holds a version other than `expected`. Gives that version if so. */
  async function write(
    own: StoredGame,
    expected?: Partial<SavePlace>,
  ): Promise<(Partial<StoredGame> & { slot: string }) | null> {
    const slot = gameSlot(expected?.slot);
    const stored = await editSave(slot, (latest) =>
      !latest || [expected?.pgn, own.pgn].includes(latest.pgn) ? own : latest,
    );
    if (stored !== own) return { ...stored, slot: slot.slot };
    study.saved({ slot: slot.slot, pgn: own.pgn });
    toast(t('saved'), 'success');
    return null;
  }

  /** False if the player cancelled. */
  async function saveAt(place?: Partial<SavePlace>): Promise<boolean> {
    const other = await write({ version: 1, pgn: writePgn(study.game) }, place);
    if (!other) return true;
    const theirs = readStored(other);
    const answer = await choose({
      title: t('conflict'),
      body: t('conflictText'),
      choices: [
        { id: 'both', label: t('keepBoth') },
        { id: 'own', label: t('keepOwn'), danger: true },
        ...(theirs ? [{ id: 'theirs', label: t('keepTheirs'), danger: true }] : []),
      ],
    });
    if (answer === 'both') return saveAt();
    if (answer === 'own') return saveAt(other);
    if (answer === 'theirs' && theirs) study.replace(theirs.game, { slot: other.slot, pgn: theirs.pgn });
    return answer !== null;
  }

  const { mutate, mutateAsync, isPending } = useAction(() => saveAt(study.place), { refresh: LIBRARY_KEY });

  async function open(game: PgnGame, place?: SavePlace): Promise<boolean> {
    if (writePgn(study.game) !== study.untouched) {
      const answer = await choose({
        title: t('unsaved'),
        body: t('unsavedText'),
        choices: [
          { id: 'save', label: t('saveFirst') },
          { id: 'discard', label: t('discard'), danger: true },
        ],
      });
      if (answer === null || (answer === 'save' && !(await mutateAsync().catch(() => false)))) return false;
      // The game asked for is the one just saved, so the board already has its newest version.
      if (answer === 'save' && place && place.slot === study.place?.slot) return true;
    }
    study.replace(game, place);
    return true;
  }

  return { open, save: () => mutate(), isSaving: isPending };
}
