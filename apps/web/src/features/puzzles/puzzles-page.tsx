'use client';

import { Notice, Page, useMe } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { RegisterLink } from '../account/register-link';
import { useGameText } from '../games/game-text';
import { gameStyle } from '../games/look';
import { WithGameUi } from '../games/with-game-ui';
import { OwnHomework } from '../homework/homework-list';
import { useOwnHomework } from '../homework/use-own-homework';
import { GamePuzzles } from './game-puzzles';
import { WithPuzzleGames } from './with-puzzle-games';

export function PuzzlesPage(): ReactElement {
  const t = useTranslations('puzzles');
  const text = useGameText();
  const me = useMe();
  const homework = useOwnHomework();
  return (
    <Page title={t('title')} lead={t('lead')}>
      {me?.guest && <Notice action={<RegisterLink size="sm">{t('register')}</RegisterLink>}>{t('guest')}</Notice>}
      {homework.length > 0 && <OwnHomework homework={homework} />}
      <WithPuzzleGames>
        {(games) =>
          games.map((game) => (
            <section key={game} aria-label={text.name(game)} style={gameStyle(game)} className="space-y-3 pt-2">
              <h2 className="text-xl sm:text-2xl">{text.name(game)}</h2>
              <WithGameUi game={game}>{(ui) => <GamePuzzles game={game} ui={ui} />}</WithGameUi>
            </section>
          ))
        }
      </WithPuzzleGames>
    </Page>
  );
}
