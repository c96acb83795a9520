'use client';

import { Button, Field, Input, Section, useAction, useClient } from '@ludoteca/ui';
import { Search } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { MatchHistory } from '../profile/match-history';
import { StaffButton } from './staff-button';

/** Finds a match through one of its players, to watch it and to void it. */
export function VoidMatches(): ReactElement {
  const t = useTranslations('admin.boards');
  const client = useClient();
  const [name, setName] = useState('');
  const find = useAction(() => client.stats.ofUser({ name: name.trim() }));
  return (
    <Section title={t('voiding')} lead={t('voidingLead')}>
      <form
        className="flex max-w-md items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          find.mutate();
        }}
      >
        <Field label={t('playerName')} className="flex-1">
          <Input required value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <Button type="submit" icon={<Search />} loading={find.isPending} disabled={!name.trim()}>
          {t('find')}
        </Button>
      </form>
      {find.data && (
        <MatchHistory
          user={find.data.user}
          action={({ id, status, voided }) =>
            status === 'finished' &&
            !voided && (
              <StaffButton
                texts="boards.void"
                refresh={['boards']}
                perform={(reason) => client.adminBoards.voidMatch({ matchId: id, reason })}
                className="mx-3"
              />
            )
          }
        />
      )}
    </Section>
  );
}
