'use client';

import type { DailyTicket, Table } from '@ludoteca/protocol';
import { Button, ButtonLink, Section, useAction, useClient } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { ChallengeCard } from '../challenges/challenge-cards';
import { useGameText } from '../games/game-text';
import { OfferCard } from '../lobby/offer-card';
import type { Waits } from './use-waits';

export function WaitList({ challenges, tables, tickets }: Waits): ReactElement {
  const t = useTranslations('overDays');
  return (
    <Section title={t('waiting')}>
      <div className="grid grid-cols-1 gap-3 *:shadow-card sm:grid-cols-2 lg:grid-cols-3">
        {challenges.map((challenge) => (
          <ChallengeCard key={challenge.id} challenge={challenge} />
        ))}
        {tables.map((table) => (
          <TableCard key={table.id} table={table} />
        ))}
        {tickets.map((ticket) => (
          <TicketCard key={ticket.id} ticket={ticket} />
        ))}
      </div>
    </Section>
  );
}

function TableCard({ table: { id, name, game, seats, daysPerTurn = 0 } }: { table: Table }): ReactElement {
  const t = useTranslations();
  const taken = seats.filter(({ type }) => type !== 'open').length;
  const terms = [
    useGameText().name(game),
    t('overDays.daysPerTurn', { count: daysPerTurn }),
    t('tables.taken', { taken, seats: seats.length }),
  ];
  return (
    <OfferCard game={game} title={name} terms={terms}>
      <ButtonLink href={`/tables/${id}`} prefetch={false} size="sm" variant="secondary">
        {t('lobby.backToTable')}
      </ButtonLink>
    </OfferCard>
  );
}

function TicketCard({ ticket: { game, daysPerTurn, expiresAt } }: { ticket: DailyTicket }): ReactElement {
  const t = useTranslations();
  const client = useClient();
  const leave = useAction(() => client.queue.leaveDaily({ game }));
  const terms = [useGameText().name(game), t('overDays.daysPerTurn', { count: daysPerTurn })];
  return (
    <OfferCard game={game} title={t('queue.title')} terms={terms} lapsesAt={expiresAt}>
      <Button size="sm" variant="secondary" loading={leave.isPending} onClick={() => leave.mutate()}>
        {t('queue.leave')}
      </Button>
    </OfferCard>
  );
}
