import { confirm, type SaveSlot, useAction, useEditSave } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { type ArcadeSave, arcadeSaveSchema, mergeProgress, NO_PROGRESS } from './arcade-run';

export const ARCADE_SLOT: SaveSlot<ArcadeSave> = {
  game: 'fighter',
  slot: 'arcade',
  read: (stored) => arcadeSaveSchema.catch(NO_PROGRESS).parse(stored),
};

/** Arcade's progress as this page plays it. It goes on at once, and joins what is stored in the background. */
export function useProgress(initial: ArcadeSave): [ArcadeSave, (next: ArcadeSave) => void] {
  const t = useTranslations('games.fighter.arcade');
  const editSave = useEditSave();
  const [progress, setProgress] = useState(initial);
  const seen = useRef(initial.run);

  const { mutate } = useAction(async (own: ArcadeSave) => {
    const stored = await editSave(ARCADE_SLOT, async (latest) => {
      const { merged, rival } = mergeProgress(latest, own, seen.current);
      if (!rival) return merged;
      const body = t('otherRunText', { wins: rival.beaten.length });
      const replaces = await confirm({ title: t('otherRun'), body, action: t('replaceRun'), danger: true });
      return replaces ? merged : { ...merged, run: rival };
    });
    seen.current = stored.run;
    setProgress((shown) => (shown === own ? stored : shown));
  });

  function store(next: ArcadeSave): void {
    setProgress(next);
    mutate(next);
  }
  return [progress, store];
}
