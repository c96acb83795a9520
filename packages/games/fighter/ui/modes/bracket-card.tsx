'use client';

import { Card, Table } from '@ludoteca/ui';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import type { FighterPack } from '../../pack/model';
import { both } from '../../rules/state';
import { type Format, standings, type Tie, winnerOf } from './bracket';

interface BracketProps {
  format: Format;
  field: readonly FighterPack[];
  ties: readonly Tie[];
}

/** A fighter who is entered more than once is numbered. */
export function entrantName(field: readonly FighterPack[], entrant: number): string {
  const pack = field[entrant];
  const copy = field.slice(0, entrant + 1).filter((other) => other === pack).length;
  return copy > 1 ? `${pack?.name} ${copy}` : (pack?.name ?? '');
}

export function BracketCard({ format, field, ties }: BracketProps): ReactElement {
  const t = useTranslations('games.fighter');
  const next = ties.find(({ score }) => !score);
  return (
    <Card className="grid gap-3 text-sm">
      {format === 'league' && (
        <Table
          label={t('tournament.table')}
          rows={standings(field.length, ties)}
          rowKey={({ entrant }) => String(entrant)}
          columns={[
            { header: t('tournament.fighter'), cell: ({ entrant }) => entrantName(field, entrant) },
            { header: t('tournament.won'), cell: ({ won }) => won },
            {
              header: t('tournament.difference'),
              cell: ({ difference }) => (difference > 0 ? `+${difference}` : difference),
            },
          ]}
        />
      )}
      {[...new Set(ties.map(({ round }) => round))].map((round) => (
        <section key={round} className="grid gap-1">
          <h2 className="text-base">{t('tournament.round', { number: round })}</h2>
          {ties
            .filter((tie) => tie.round === round)
            .map((tie) => {
              const [left, right] = both(tie.entrants, (entrant) => (
                <span className={clsx('truncate', winnerOf(tie) === entrant && 'font-black')}>
                  {entrantName(field, entrant)}
                </span>
              ));
              return (
                <div
                  key={tie.entrants.join()}
                  aria-current={tie === next}
                  className={clsx(
                    'grid grid-cols-[1fr_3rem_1fr] rounded-lg px-2 py-1 text-center',
                    tie === next ? 'bg-accent-soft ring-2 ring-accent' : 'bg-sunken',
                  )}
                >
                  {left}
                  <span className="tabular-nums">{tie.score?.join('–') ?? '·'}</span>
                  {right}
                </div>
              );
            })}
        </section>
      ))}
    </Card>
  );
}
