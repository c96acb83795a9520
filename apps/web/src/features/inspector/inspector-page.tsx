'use client';

import { Notice } from '@ludoteca/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useState } from 'react';
import { gameStyle } from '../games/look';
import { WithGameUi } from '../games/with-game-ui';
import { Inspector, type Watching } from './inspector';
import { newTrial } from './trial';

const LOOK_FOR_BUILDS_MS = 500;

/** Keeps the trial above the game's code, which is loaded afresh whenever its author saves. */
export function InspectorPage({ id }: { id: string }): ReactElement {
  const t = useTranslations('adminInspector');
  const [trial, setTrial] = useState(newTrial);
  const [watching, setWatching] = useState<Watching>('turn');
  const queries = useQueryClient();
  useEffect(() => {
    const look = () => queries.refetchQueries({ queryKey: ['installed-games'] }, { cancelRefetch: false });
    const timer = setInterval(look, LOOK_FOR_BUILDS_MS);
    return () => clearInterval(timer);
  }, [queries]);

  return (
    <div style={gameStyle(id)} className="flex flex-1 flex-col">
      <h1 className="flex h-11 shrink-0 items-center bg-accent-soft px-3 text-lg">
        {t('title')}: {id}
      </h1>
      <WithGameUi game={id}>
        {(ui, game) =>
          ui.kind === 'turn' && game.kind === 'turn' ? (
            <Inspector {...{ game, ui, trial, setTrial, watching, setWatching }} />
          ) : (
            <Notice className="m-auto">{t('realtime')}</Notice>
          )
        }
      </WithGameUi>
    </div>
  );
}
