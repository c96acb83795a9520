'use client';

import type { GameInfo } from '@ludoteca/protocol';
import { ButtonLink, Card, Loaded, Notice, Section, useGames } from '@ludoteca/ui';
import type { GameUi } from '@ludoteca/ui/game';
import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useIsShutOut } from '../../shell/members-only';
import { GamePuzzles } from '../puzzles/game-puzzles';
import { RulesAndAbout } from './game-bar';
import { useGameText } from './game-text';
import { GameCover, gameStyle } from './look';
import { PracticeForm } from './practice-form';
import { QueueModes } from './queue-modes';
import { WithGameUi } from './with-game-ui';

export function GamePage({ game }: { game: string }): ReactElement {
  const text = useGameText();
  const games = useGames();
  const isShutOut = useIsShutOut();
  return (
    <div style={gameStyle(game)} className="flex flex-1 flex-col">
      <div className="bg-linear-to-b from-accent/25 to-transparent">
        <div className="mx-auto grid max-w-6xl items-center gap-5 px-4 pt-5 sm:px-6 md:grid-cols-[1fr_minmax(0,24rem)] md:gap-10 md:pt-9">
          <div>
            <h1 className="text-4xl sm:text-6xl">{text.name(game)}</h1>
            <p className="mt-2 font-display text-accent-ink text-xl sm:text-2xl">{text.find(game, 'tagline')}</p>
            <p className="mt-3 max-w-2xl text-muted sm:text-lg">{text.find(game, 'description')}</p>
          </div>
          <GameCover
            game={game}
            className="aspect-2/1 rounded-3xl border-4 border-surface shadow-lifted max-md:-order-1 md:aspect-8/5 md:rotate-2"
          />
        </div>
      </div>
      <div className="mx-auto flex w-full max-w-6xl flex-1 flex-col gap-9 px-4 py-8 sm:px-6">
        <WithGameUi game={game}>
          {(ui) => (
            <>
              {ui.Entrance && !isShutOut && <ui.Entrance />}
              <Loaded query={games}>{(all) => <WaysToPlay game={all.find(({ id }) => id === game)} ui={ui} />}</Loaded>
              <Card className="sm:px-8 sm:pb-8">
                <RulesAndAbout ui={ui} />
              </Card>
            </>
          )}
        </WithGameUi>
      </div>
    </div>
  );
}

function WaysToPlay({ game, ui }: { game: GameInfo | undefined; ui: GameUi }): ReactElement {
  const t = useTranslations('gamePage');
  const isShutOut = useIsShutOut();
  if (!game?.enabled) return <Notice tone="warning">{t('switchedOff')}</Notice>;
  if (isShutOut) {
    const signIn = (
      <ButtonLink href={`/sign-in?next=/games/${game.id}`} size="sm">
        {t('signIn')}
      </ButtonLink>
    );
    return <Notice action={signIn}>{t('membersOnly')}</Notice>;
  }
  return (
    <div className="grid items-start gap-9 md:grid-cols-2 md:grid-rows-[auto_1fr]">
      <Section title={t('online')} lead={t('onlineLead')}>
        <QueueModes game={game} />
      </Section>
      <Section title={t('practice')} lead={t('practiceLead')} className="md:row-span-2">
        <Card>
          <PracticeForm game={game} ui={ui} />
        </Card>
      </Section>
      {game.hasPuzzles && (
        <Section title={t('puzzles')} className="md:order-last md:col-span-2">
          <GamePuzzles game={game.id} ui={ui} />
        </Section>
      )}
      {ui.pages && (
        <Section title={t('more')}>
          <PageLinks game={game.id} pages={Object.keys(ui.pages)} />
        </Section>
      )}
    </div>
  );
}

function PageLinks({ game, pages }: { game: string; pages: string[] }): ReactElement {
  const text = useGameText();
  return (
    <Card flush className="divide-y">
      {pages.map((page) => (
        <Link
          key={page}
          href={`/games/${game}/${page}`}
          className="group flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-accent-soft"
        >
          <span className="flex-1">
            <span className="block font-extrabold">{text.find(game, `pages.${page}.title`)}</span>
            <span className="text-muted text-sm">{text.find(game, `pages.${page}.description`)}</span>
          </span>
          <ArrowRight className="size-5 shrink-0 text-accent-ink transition group-hover:translate-x-1" />
        </Link>
      ))}
    </Card>
  );
}
