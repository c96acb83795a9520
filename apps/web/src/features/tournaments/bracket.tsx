'use client';

import type { Pairing, Tournament } from '@ludoteca/protocol';
import { Section } from '@ludoteca/ui';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { PairingCard } from './pairing-card';

const BRACKETS = [undefined, 'losers', 'final', 'third-place'] as const;

export function Brackets({ tournament }: { tournament: Tournament }): ReactElement[] {
  const t = useTranslations('tournaments');
  return BRACKETS.flatMap((bracket) => {
    const pairings = tournament.pairings.filter((pairing) => pairing.bracket === bracket);
    const isMain = bracket === undefined;
    const title = bracket
      ? t(`brackets.${bracket}`)
      : tournament.doubleElimination
        ? t('brackets.winners')
        : t('bracket');
    const lastNames = isMain && !tournament.doubleElimination ? [t('final'), t('semiFinals'), t('quarterFinals')] : [];
    if (pairings.length === 0) return [];
    return (
      <Section key={bracket ?? 'main'} title={title}>
        <Bracket pairings={pairings} isTree={isMain} lastNames={lastNames} />
      </Section>
    );
  });
}

interface BracketProps {
  pairings: readonly Pairing[];
  /** Whether the winners of each two pairings meet. */
  isTree: boolean;
  /** Of the last rounds, the very last first. */
  lastNames: readonly string[];
}

/** Every column is as tall as the first and shares its height evenly, so each pairing sits between its two feeders. */
function Bracket({ pairings, isTree, lastNames }: BracketProps): ReactElement {
  const t = useTranslations('tournaments');
  const rounds = [...new Set(pairings.map(({ round }) => round))];
  return (
    <div
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide bracket
      tabIndex={0}
      className={clsx('felt relative flex overflow-x-auto rounded-card p-4 shadow-card', !isTree && 'gap-4')}
    >
      {rounds.map((round, column) => (
        <section key={round} className="flex min-w-60 max-w-80 flex-1 flex-col first:ml-auto last:mr-auto">
          {(isTree || rounds.length > 1) && (
            <h3 className="pb-2 text-center text-lamp text-lg">
              {lastNames[rounds.length - 1 - column] ?? t('round', { round: column + 1 })}
            </h3>
          )}
          <ol className="grid flex-1 auto-rows-fr">
            {pairings
              .filter((pairing) => pairing.round === round)
              .map((pairing, index) => (
                <li key={pairing.number} className="flex min-w-0 items-center">
                  {isTree && column > 0 && <span className="w-4 shrink-0 border-cream/40 border-t-2" />}
                  <PairingCard pairing={pairing} className="my-1.5 flex-1" />
                  {isTree && column < rounds.length - 1 && (
                    <span
                      className={clsx(
                        'h-[calc(50%+1px)] w-4 shrink-0 border-cream/40 border-r-2',
                        index % 2 === 0 ? 'self-end rounded-tr-lg border-t-2' : 'self-start rounded-br-lg border-b-2',
                      )}
                    />
                  )}
                </li>
              ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
