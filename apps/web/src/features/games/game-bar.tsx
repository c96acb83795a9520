'use client';

import { Dialog, ExtrasSlot, IconButton, PlayTools, Tabs } from '@ludoteca/ui';
import { type GameUi, type RulesProps, useLayout } from '@ludoteca/ui/game';
import { BookOpen, ChevronLeft } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { ChallengesButton } from '../challenges/challenges-button';
import { ExtrasSheet, SheetContext } from './extras-sheet';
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

export interface Back {
  href: string;
  label: string;
}

interface GameBarProps extends RulesProps {
  game: string;
  ui: GameUi;
  /** Where its heading leads, if not to the game's page. */
  back?: Back;
  /** Follows the game's name. */
  status: ReactNode;
  /** Goes after the tools that every game has. */
  tools?: ReactNode;
  /** The screen or page under the bar. */
  children: ReactNode;
}

/** The slim bar above anything played, and in a match on a phone the only one. Its height is part of `--stage-height`. */
export function GameBar({ game, ui, match, back, status, tools, children }: GameBarProps): ReactElement {
  const t = useTranslations('gamePage');
  const name = useGameText().name(game);
  const [showsRules, setShowsRules] = useState(false);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [isOpen, setOpen] = useState(false);
  const [hasNews, setHasNews] = useState(false);
  const isWide = useLayout() === 'wide';
  const sheet = useMemo(() => ({ isInView: isWide || isOpen, setHasNews }), [isWide, isOpen]);
  return (
    <>
      <div
        id="game-bar"
        className="flex h-11 shrink-0 items-center bg-accent-soft px-2 shadow-[inset_0_-1px_0_var(--color-line)] in-match:px-0 lg:px-3"
      >
        <h1 className="shrink-0 text-lg">
          <Link href={back?.href ?? `/games/${game}`} className="flex h-11 items-center gap-2 hover:underline">
            <ChevronLeft className="-mr-2 in-match:block hidden size-5 text-muted" />
            <GameCover game={game} className="h-7 in-match:w-7 w-10 rounded-md" />
            <span className="short-bar:sr-only">{back?.label ?? name}</span>
          </Link>
        </h1>
        <div className="flex min-w-0 flex-1 items-center gap-2 overflow-hidden pl-2 font-semibold text-muted text-sm lg:pr-2">
          {status}
        </div>
        <ChallengesButton />
        <IconButton size="sm" label={t('rules')} icon={<BookOpen />} onClick={() => setShowsRules(true)} />
        <div className="flex short-bar:hidden">
          <PlayTools />
        </div>
        {!isWide && <ExtrasSheet {...{ isOpen, hasNews }} onOpenChange={setOpen} slotRef={setSlot} />}
        {tools}
        <Dialog open={showsRules} onOpenChange={setShowsRules} title={name} size="lg">
          <RulesAndAbout ui={ui} match={match} />
        </Dialog>
      </div>
      <ExtrasSlot value={slot}>
        <SheetContext value={sheet}>{children}</SheetContext>
      </ExtrasSlot>
    </>
  );
}
