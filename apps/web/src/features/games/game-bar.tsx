'use client';

import { Dialog, IconButton, PlayTools, Tabs } from '@ludoteca/ui';
import type { GameUi, RulesProps } from '@ludoteca/ui/game';
import { BookOpen } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useGameText } from './game-text';
import { GameCover } from './look';

export function RulesAndAbout({ ui: { Rules, About }, match }: RulesProps & { ui: GameUi }): ReactElement {
  const t = useTranslations('gamePage');
  return (
    <Tabs
      tabs={[
        {
          id: 'rules',
          label: t('rules'),
          content: (
            <div className="prose">
              <Rules match={match} />
            </div>
          ),
        },
        {
          id: 'about',
          label: t('about'),
          content: (
            <div className="prose">
              <About />
            </div>
          ),
        },
      ]}
    />
  );
}

interface GameBarProps extends RulesProps {
  game: string;
  ui: GameUi;
  /** Follows the game's name. */
  children?: ReactNode;
  /** Goes after the tools that every game has. */
  tools?: ReactNode;
}

/** The slim bar above anything played. Its height is part of `--stage-height`. */
export function GameBar({ game, ui, match, children, tools }: GameBarProps): ReactElement {
  const t = useTranslations('gamePage');
  const name = useGameText().name(game);
  const [showsRules, setShowsRules] = useState(false);
  return (
    <div id="game-bar" className="flex h-11 shrink-0 items-center border-b bg-accent-soft px-2 lg:px-3">
      <h1 className="shrink-0 text-lg">
        <Link href={`/games/${game}`} className="flex items-center gap-2 hover:underline">
          <GameCover game={game} className="h-7 w-10 rounded-md" />
          <span className="max-sm:sr-only">{name}</span>
        </Link>
      </h1>
      <div className="flex min-w-0 flex-1 items-center gap-2 overflow-hidden px-2 font-semibold text-muted text-sm">
        {children}
      </div>
      <IconButton size="sm" label={t('rules')} icon={<BookOpen />} onClick={() => setShowsRules(true)} />
      <PlayTools />
      {tools}
      <Dialog open={showsRules} onOpenChange={setShowsRules} title={name} size="lg">
        <RulesAndAbout ui={ui} match={match} />
      </Dialog>
    </div>
  );
}
