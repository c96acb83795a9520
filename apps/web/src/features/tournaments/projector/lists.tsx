'use client';

import type { Pairing, Tournament } from '@ludoteca/protocol';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { currentPairings, scoreOf } from '../pairings';
import { useRoster } from '../roster';
import { Streak } from '../standings';

type Props = { tournament: Tournament };

const ROWS = 15;
const TURN_PAGE_MS = 10_000;
const ROW = 'flex min-w-0 items-center gap-[0.4em] border-line/60 border-b px-[0.4em]';

/** One page of a list that is too long for the screen, and each in its turn. */
function useTurningPages<Item>(items: readonly Item[], size: number): { shown: Item[]; page: number; pages: number } {
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / size));
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTurns((made) => made + 1), TURN_PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const page = turns % pages;
  return { shown: items.slice(page * size, (page + 1) * size), page: page + 1, pages };
}

interface PanelProps {
  title: string;
  page: number;
  pages: number;
  className: string;
  listClassName: string;
  children: ReactNode;
}

function Panel({ title, page, pages, className, listClassName, children }: PanelProps): ReactElement {
  return (
    <section className={clsx('flex min-w-0 flex-col', className)}>
      <h2 className="text-[1.2em] text-lamp">{pages > 1 ? `${title} ${page}/${pages}` : title}</h2>
      <ol
        aria-label={title}
        className={clsx('grid min-h-0 flex-1 rounded-xl bg-surface p-[0.3em] text-ink', listClassName)}
      >
        {children}
      </ol>
    </section>
  );
}

export function ProjectedStandings({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const { nameOf } = useRoster();
  const entrants = tournament.entrants.filter(({ disqualified }) => !disqualified);
  const { shown, ...paging } = useTurningPages(entrants, 2 * ROWS);
  const hasBegun = tournament.status !== 'sign-up';
  return (
    <Panel
      {...paging}
      title={hasBegun ? t('standings') : t('players')}
      className={shown.length > ROWS ? 'lg:flex-[1.4]' : 'lg:flex-1'}
      listClassName="gap-x-[0.5em] lg:auto-cols-fr lg:grid-flow-col lg:grid-rows-15"
    >
      {shown.map((entrant) => (
        <li key={entrant.id} className={clsx(ROW, entrant.withdrawn && 'text-muted')}>
          {hasBegun && (
            <span className="min-w-[1.2em] shrink-0 text-right text-muted tabular-nums">{entrant.rank}</span>
          )}
          <bdi className="flex-1 truncate font-bold">{nameOf(entrant)}</bdi>
          <Streak tournament={tournament} entrant={entrant} />
          {hasBegun && tournament.format !== 'knockout' && (
            <b className="tabular-nums">{format.number(entrant.points)}</b>
          )}
        </li>
      ))}
    </Panel>
  );
}

export function ProjectedPairings({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  const isDuel = (tournament.seats ?? 2) === 2;
  const { shown, ...paging } = useTurningPages(currentPairings(tournament), isDuel ? ROWS : 8);
  return (
    <Panel
      {...paging}
      title={t('pairings')}
      className="lg:flex-[1.15]"
      listClassName={isDuel ? 'lg:grid-rows-15' : 'lg:grid-rows-8'}
    >
      {shown.map((pairing) => (
        <PairingRow key={pairing.number} pairing={pairing} />
      ))}
    </Panel>
  );
}

function PairingRow({ pairing }: { pairing: Pairing }): ReactElement {
  const t = useTranslations('tournaments');
  const { nameAt, boardOf } = useRoster();
  const { seeds, result } = pairing;
  const [first = null, second = null] = seeds;
  return (
    <li className={clsx(ROW, 'text-[0.9em]')}>
      <span className="min-w-[1.2em] shrink-0 text-right text-muted tabular-nums">{boardOf(pairing)}</span>
      {seeds.length > 2 ? (
        <span className="line-clamp-2 font-bold">{seeds.map(nameAt).join(' · ')}</span>
      ) : (
        <>
          <bdi className="flex-1 truncate font-bold">{nameAt(first)}</bdi>
          <span className="shrink-0 text-muted">{scoreOf(pairing) ?? '·'}</span>
          <bdi className="flex-1 truncate text-right font-bold">
            {second === null && result ? t(`pairing.${result.reason}`) : nameAt(second)}
          </bdi>
        </>
      )}
    </li>
  );
}
