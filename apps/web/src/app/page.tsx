import { Section } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Agenda } from '../features/home/agenda';
import { Announcements } from '../features/home/announcements';
import { GameShelf } from '../features/home/game-shelf';
import { LiveMatches, UnfinishedMatches } from '../features/home/match-lists';
import { TableScene } from '../features/home/table-scene';
import { Welcome } from '../features/home/welcome';
import { Logo } from '../shell/logo';
import { PageLinks } from '../shell/page-links';

export default function HomePage(): ReactElement {
  const t = useTranslations('home');
  return (
    <>
      <Agenda />
      <div className="felt overflow-hidden">
        <div className="mx-auto grid max-w-6xl items-center gap-x-6 px-4 sm:px-6 md:grid-cols-[1fr_minmax(0,38%)]">
          <div className="pb-7 max-md:pt-3 md:py-6">
            <h1 className="text-4xl leading-[1.05] lg:text-5xl">
              {t.rich('title', { lit: (words) => <span className="text-lamp">{words}</span> })}
            </h1>
            <Welcome />
          </div>
          <TableScene className="mx-auto w-full self-start max-md:-order-1 max-md:max-w-72" />
        </div>
      </div>
      <div className="wood h-2.5 shadow-card" />
      <div className="mx-auto w-full max-w-6xl flex-1 space-y-10 px-4 py-6 sm:px-6">
        <Announcements />
        <UnfinishedMatches />
        <div id="games" className="scroll-mt-4">
          <Section title={t('games')} lead={t('gamesLead')}>
            <GameShelf />
          </Section>
        </div>
        <LiveMatches />
      </div>
      <div className="mt-6 flex flex-wrap items-center justify-center gap-x-3 bg-felt-deep px-4 text-cream/80 text-sm">
        <Logo className="mb-3 size-14 shrink-0 self-start" />
        <p className="py-3 max-sm:flex-1 max-sm:basis-56">{t('promise')}</p>
        <PageLinks />
      </div>
    </>
  );
}
